"""Why a platform could not be used. It is stored as a number: one of these, or an HTTP status."""

from app.sentences import Sentence, sentence

NO_ANSWER, UNREADABLE, UNSAFE_ADDRESS, TOO_MANY_PUPILS = range(1, 5)

_REASONS = {
    NO_ANSWER: sentence("The learning platform did not answer."),
    UNREADABLE: sentence("The learning platform’s answer could not be understood."),
    UNSAFE_ADDRESS: sentence("The learning platform gave an address that is not https."),
    TOO_MANY_PUPILS: sentence("The course has more pupils than a class can hold."),
}


class PlatformFailure(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


def reason_for(code: int) -> Sentence:
    if code in {401, 403}:
        return sentence(
            "The learning platform did not allow it (error %(status)s). "
            "Ask its administrator to check Hangman’s settings there.",
            status=code,
        )
    if 400 <= code < 500 and code != 429:
        return sentence(
            "The learning platform refused (error %(status)s). "
            "Check that the activity is published, and that the pupils are still in the course.",
            status=code,
        )
    fault = sentence("The learning platform has a fault (error %(status)s).", status=code)
    return _REASONS.get(code, fault)
