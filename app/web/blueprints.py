"""One blueprint for each feature."""

from app.web.accounts import accounts, openid
from app.web.admin import access_requests, invitations, overview, password_links
from app.web.admin import accounts as admin_accounts
from app.web.classes import (
    animals,
    cards,
    class_lists,
    new_pupils,
    own_classes,
    practice,
    pupil_data,
    registers,
)
from app.web.classes import sharing as class_sharing
from app.web.help import help_pages
from app.web.languages import switch
from app.web.lists import editor, new_lists, own_lists, sharing
from app.web.lti import courses, entering, launch, picking, platforms
from app.web.media import list_words, picture_clues
from app.web.play import (
    challenges,
    coach,
    collection,
    daily,
    games,
    home,
    new_game,
    picker,
    solver,
    spelling,
    stump,
    winners,
)
from app.web.results import class_marks, marks, reports
from app.web.rooms import create, host, manage_room, play, teacher_home
from app.web.rooms.seats import join, roster
from app.web.school import health, privacy
from app.web.sheets import sheets
from app.web.tablets import of_a_class, pinning, turns
from app.web.voice import sounds, voices

BLUEPRINTS = [
    page.blueprint
    for page in (
        *(home, new_game, collection),
        *(games, spelling, picker, challenges, daily, winners, coach, solver, stump),
        *(own_lists, new_lists, editor, sharing),
        *(own_classes, registers, new_pupils, cards, animals, class_sharing, pupil_data),
        *(create, host, manage_room, teacher_home, play, join, roster),
        *(of_a_class, pinning, turns),
        *(class_lists, practice),
        *(marks, class_marks, reports, sheets),
        *(list_words, picture_clues, sounds, voices),
        *(overview, admin_accounts, invitations, access_requests, password_links),
        *(accounts, openid, privacy, health, help_pages, switch),
        *(launch, entering, picking, courses, platforms),
    )
]
