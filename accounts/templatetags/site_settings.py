from django import template

from accounts.site.in_force import last_known

register = template.Library()

# For templates that are drawn without a request. The others have `this_site` already.
register.simple_tag(last_known, name="site_settings")
