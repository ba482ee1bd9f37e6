"""The tags that are releases, in Arm NN's repository and in its Android driver's."""

from opcoverage_scrapers.fetch.git import GitTags

TAGS = GitTags(r"v(\d\d\.\d\d(?:\.\d+)?)")
# The driver's 18.08.01 only mends its build, and Arm NN has no release of that name.
DRIVER_TAGS = GitTags(r"v(?!18\.08\.01)(\d\d\.\d\d(?:\.\d+)?)")
