"""What the benchmarks over HTTP share: servers, browsers, and players who check each answer."""
