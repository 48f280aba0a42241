import sys

from app import create_app
from app.settings import SetupError

# After any other status, gunicorn would start the worker again for ever.
APP_FAILED_TO_LOAD = 4

try:
    app = create_app()
except SetupError as error:
    print(error, file=sys.stderr)
    sys.exit(APP_FAILED_TO_LOAD)
