from tests.support.databases import every_row


def test_a_healthy_server_says_ok_and_keeps_nothing(visitor, app_settings):
    before = every_row(app_settings)
    reply = visitor.client.get("/healthz")
    assert (reply.status_code, reply.text, every_row(app_settings)) == (200, "ok\n", before)


def test_a_full_disk_is_reported_even_if_a_small_write_still_fits(visitor, monkeypatch):
    monkeypatch.setattr("app.storage.size.bytes_free_on_disk", lambda: 0)
    reply = visitor.client.get("/healthz")
    assert (reply.status_code, reply.text.startswith("Writes fail")) == (200, True)
