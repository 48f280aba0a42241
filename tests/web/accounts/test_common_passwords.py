import pytest

from app.services.accounts.common_passwords import is_common


@pytest.mark.parametrize(
    "password",
    [
        *("password", "PASSWORD", "12345678", "87654321", "qwertyuiop", "iloveyou", "1q2w3e4r"),
        *("Password1!", "Summer2024", "teacher123", "jennifer", "hangman1", "aaaaaaaa", "abcdefgh"),
        *("Mrs Okafor", "mrsokafor1"),
    ],
)
def test_what_anyone_would_try_is_common(password):
    assert is_common(password, "Mrs Okafor")


@pytest.mark.parametrize(
    "password", ["correct horse", "otter-pond-7", "k3vm-x9qa-hh2p", "73920481"]
)
def test_other_passwords_need_no_capital_or_symbol(password):
    assert not is_common(password, "Mrs Okafor")


def test_a_common_password_cannot_be_chosen_but_an_old_one_signs_in(visitor, stranger, monkeypatch):
    assert "anyone would try" in visitor.register("Lee", "ｐａｓｓｗｏｒｄ").text(".error")
    with monkeypatch.context() as before_the_rule:
        before_the_rule.setattr("app.services.accounts.passwords.is_common", lambda *_: False)
        visitor.register("Lee", "password")
    assert stranger.sign_in("Lee", "password").text("#account-link") == "Lee"
    page = stranger.post("/account/password", password="password", new_password="password1")
    assert "anyone would try" in page.text(".error")
