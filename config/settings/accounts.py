"""Accounts, guests, sessions and django-allauth."""

ACCOUNT_APPS = ["accounts", "allauth", "allauth.account", "django.forms"]
# These belong after Django's session, locale, authentication and message middleware.
ACCOUNT_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.PlayerMiddleware",
    "accounts.site.doors.DoorsMiddleware",
    "accounts.limit_middleware.LimitMiddleware",
]

# For how long a process trusts its copy of the site settings.
SITE_SETTINGS_SECONDS: float = 1

# Browsers share cookies between the ports of a host, where other Django sites use the stock names.
SESSION_COOKIE_NAME = "riddlestack_session"
CSRF_COOKIE_NAME = "riddlestack_csrf"  # Read by static/js/kit/requests.js.
LANGUAGE_COOKIE_NAME = "riddlestack_language"
MESSAGE_STORAGE = "accounts.login.renamed_cookies.MessageStorage"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["accounts.login.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"accounts.login.passwords.{name}"}
    for name in (
        *("LongEnough", "NotTooLong", "UnlikeTheName", "NotCommon", "NotOnlyDigits"),
        "AnnouncesChange",
    )
]

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "accounts.login.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "add_email": "accounts.login.forms.AddEmailForm",
    "change_password": "accounts.login.forms.ChangePasswordForm",
    "login": "accounts.login.forms.LoginForm",
    "reset_password": "accounts.login.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.login.forms.ResetPasswordKeyForm",
    "signup": "accounts.login.forms.SignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.login.addresses.ResetTokens"  # noqa: S105
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.usernames.validators"
# An address may be a school's: a class of 35 gets several tries each. A name gets five guesses.
ACCOUNT_RATE_LIMITS = {
    "signup": "300/10m/ip",
    "login": "300/5m/ip",
    "login_failed": "150/5m/ip,5/5m/key",
    "reset_password": "100/10m/ip,5/m/key",
    "reset_password_from_key": "200/10m/ip",
    # allauth's own limit is silent and counts failed mails, so the adapter applies the next two.
    "confirm_email": None,
    "link_for_account": "1/3m/key",
    "link_to_address": "3/3m/key",
}

# Without EMAIL_URL, no form asks for an address and the pages that send mail are gone.
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True

FORM_RENDERER = "accounts.form_renderer.SiteFormRenderer"
