"""Storage, backups and voices."""

from app.settings import load_settings
from app.storage.upkeep.restoring import restore_backup
from tests.support.databases import every_row


def test_a_downloaded_backup_restores_and_leaves_no_copy(app, admin, log, tmp_path):
    assert admin.get("/admin").has("#last-backup.caution")
    with admin.client.post("/admin/backup") as response:
        (tmp_path / "backup").write_bytes(response.data)
    assert response.headers["Cache-Control"] == "no-store"
    assert list(app.config["DATA_DIR"].glob("backups/download-*")) == []
    restore_backup(load_settings({"DATA_DIR": tmp_path / "new"}), tmp_path / "backup")
    assert [it["name"] for it in every_row({"DATA_DIR": tmp_path / "new"})["accounts"]] == ["Ada"]
    assert not admin.get("/admin").has("#last-backup.caution")
    assert log() == ["Downloaded a backup."]


def test_a_nearly_full_disk_is_shown_and_no_backup_fills_it(admin, log, monkeypatch):
    assert not admin.get("/admin").has("#storage .caution")
    monkeypatch.setattr("app.storage.size.bytes_free_on_disk", lambda: 2**20)
    assert admin.get("/admin").has("#storage .caution")
    assert "no room to make a backup" in admin.submit("#download-backup").html
    assert log() == []


def test_an_administrator_fetches_a_voice_from_afar(app, admin, log, monkeypatch, tmp_path):
    monkeypatch.setattr("app.services.voice.fetching._fetch", lambda *_: None)
    monkeypatch.setitem(app.config, "DATA_DIR", tmp_path)
    admin.client.environ_base["HTTP_X_FORWARDED_FOR"] = "192.168.1.20"
    for _ in range(2):
        assert admin.post("/voices", language="de").has("#voice-de progress")
    assert log() == ["Asked for a voice for German."]
