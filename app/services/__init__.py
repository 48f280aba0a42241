"""One function for each thing that a person does. Each owns its transaction and "may they?"."""
