"""A learning platform on loopback. Its launches, tokens and checks are lti1p3platform's.

Only what that library leaves to its user is here: routes, and lists of members and scores.
It has no dynamic registration, so those two routes follow Canvas's documentation.
"""

import threading
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from cryptography.hazmat.primitives.serialization import load_pem_private_key
from flask import Flask, abort, jsonify, request
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService
from pylti1p3.dynamic_registration import generate_key_pair
from werkzeug.serving import WSGIRequestHandler, make_server

from app.services.lti.claims import SPEC

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
CLIENT_ID, DEPLOYMENT = "client-7", "deployment-1"


def member(user_id, name=None, role="Learner", **more):
    return {"user_id": user_id, "roles": [ROLE + role], **({"name": name} if name else {}), **more}


@cache
def key_pair(_whose):
    return generate_key_pair(2048)


class _Registration(Registration):
    """Loads its private key once, since that takes longer than the rest of a launch."""

    def use_key(self, whose):
        private_pem, public_pem = key_pair(whose)
        self.kid = self.get_jwk(public_pem)["kid"]
        key = load_pem_private_key(private_pem.encode(), None, unsafe_skip_rsa_key_validation=True)
        self.set_platform_private_key(key).set_platform_public_key(public_pem)

    def get_kid(self):
        return self.kid


class _Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class _Members(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(id="course-1", label="8", title="Year 8")

    def get_member_data_page(self, limit, page=1):
        members = self.platform_config.platform.members
        content = members[(page - 1) * limit : page * limit]
        return {"content": content, "has_next": page * limit < len(members)}


class _Grades(AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self):
        return {"content": self.platform_config.platform.columns, "has_next": False}

    def create_lineitem(self, column):
        platform = self.platform_config.platform
        platform.columns.append(column | {"id": f"{platform.url}/columns/made"})
        return platform.columns[-1]

    def update_score(self, column, score):
        """As Moodle does, it refuses a score unless it is from a later second than the last."""
        earlier = self.platform_config.platform.scores.setdefault((column, score["userId"]), [])
        if earlier and _second_of(earlier[-1]) >= _second_of(score):
            return UpdateScoreStatus.OLD_TIMESTAMP
        earlier.append(score)
        return UpdateScoreStatus.SUCCESS


def _second_of(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())


class Platform:
    def __init__(self):
        self.url, self.app = None, Flask("platform")
        self.app.before_request(self._note_or_fail)
        self.app.get("/keys", endpoint="keys")(lambda: self.configuration.get_jwks())
        self.app.post("/token")(self._token)
        self.app.get("/members")(self._members)
        self.app.route("/columns", methods=["GET", "POST"])(self._columns)
        self.app.post("/columns/<column>/scores")(self._score)
        self.app.route("/registration", methods=["GET", "POST"])(self._register)

    def reset(self, tool_keys, tool_url="http://localhost"):
        self.members, self.columns, self.scores, self.requests, self.registered = [], [], {}, [], []
        self.fails = lambda: None  # gives the status with which to answer this request, if any
        self.registration = _Registration().set_iss(self.url).set_client_id(CLIENT_ID)
        self.registration.set_deployment_id(DEPLOYMENT).set_tool_key_set(tool_keys)
        self.registration.set_oidc_login_url(f"{tool_url}/lti/login")
        self.registration.set_launch_url(f"{tool_url}/lti/launch")
        self.registration.set_deeplink_launch_url(f"{tool_url}/lti/launch").use_key("platform")
        self.configuration = _Configuration(registration=self.registration)
        self.configuration.platform = self

    @property
    def details(self):
        """As the administrator's form takes them."""
        addresses = {"auth_url": "/auth", "token_url": "/token", "jwks_url": "/keys"}
        named = {"issuer": self.url, "client_id": CLIENT_ID, "deployment": DEPLOYMENT}
        return named | {name: self.url + path for name, path in addresses.items()}

    def login_url(self, user):
        login = _Login(None, self.configuration)
        login.set_lti_message_hint("hint")
        return login.initiate_login(user["user_id"])

    def answer(self, question_url, user, link=None, course="course-1", life=300, claims=()):
        """The form that launches `link` or, with none, asks for one to be picked."""
        question = dict(parse_qsl(urlsplit(question_url).query))
        assert (question["login_hint"], question["lti_message_hint"]) == (user["user_id"], "hint")
        launch = _Launch(SimpleNamespace(get_data=question), self.configuration)
        launch.set_user_data(user["user_id"], user["roles"], user.get("name"))
        launch.set_launch_context_claim(course, context_title="Year 8")
        launch.set_nrps(f"{self.url}/members?limit=2").set_id_token_expiration(life)
        if link:
            launch.set_resource_link_claim(link["id"])
            launch.set_custom_parameters_claim(link.get("custom", {}))
            column = f"{self.url}/columns/{link['id']}?type_id=1" if "lineItem" in link else None
            launch.set_ags(f"{self.url}/columns", column)
        else:
            launch.set_dl(f"{self.url}/picked", extra_data={"mine": 1})
        launch.set_extra_claims(dict(claims))
        return launch.lti_launch()

    def link_in(self, answer, link_id="link-1"):
        (link,) = self.configuration.validate_deeplinking_resp({"JWT": answer})
        return link | {"id": link_id}

    def grades(self, column="link-1"):
        """Every score that each user has had, oldest first."""
        return {
            user_id: [score.get("scoreGiven") for score in scores]
            for (its_column, user_id), scores in self.scores.items()
            if its_column == column
        }

    def _note_or_fail(self):
        self.requests.append(request.path)
        if status := self.fails():
            abort(status)

    def _token(self):
        return self.configuration.get_access_token(request.form.to_dict())

    def _members(self):
        service = _Members(_received(), self.configuration, f"{self.url}/members")
        page = service.handle_resp(service.handle_get_members).result
        next_url = page.pop("next", None)
        return page, {"Link": generate_next_link(next_url)} if next_url else {}

    def _columns(self):
        service = _Grades(_received(), self.configuration, f"{self.url}/columns")
        if request.method == "GET":
            return service.handle_get_lineitems().result["content"]
        return service.handle_create_lineitem().result, 201

    def _score(self, column):
        service = _Grades(_received(), self.configuration, f"{self.url}/columns")
        return "", service.handle_resp(service.handle_update_score, line_item_id=column).code

    def _register(self):
        if request.headers.get("Authorization") != "Bearer once":
            abort(401)
        if request.method == "POST":
            self.registered.append(request.json)
            return request.json | {"client_id": CLIENT_ID}
        return jsonify(
            issuer=self.url,
            authorization_endpoint=f"{self.url}/auth",
            token_endpoint=f"{self.url}/token",
            jwks_uri=f"{self.url}/keys",
            registration_endpoint=f"{self.url}/registration",
            **{f"{SPEC}lti-platform-configuration": {}},
        )


def _received():
    return SimpleNamespace(
        method=request.method,
        headers=request.headers,
        get_data={name: int(it) for name, it in request.args.items() if name != "type_id"},
        json=request.get_json(silent=True),
    )


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def running_platform():
    platform = Platform()
    server = make_server("127.0.0.1", 0, platform.app, threaded=True, request_handler=_Quiet)
    platform.url = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield platform
    finally:
        server.shutdown()
        server.server_close()
