"""HTTP with time-outs and retries."""

import urllib3

from opcoverage_scrapers.scraper import ScrapeError

RETRIES = urllib3.Retry(total=4, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
TIMEOUT = urllib3.Timeout(connect=10, read=60)


def get_text(url: str, headers: dict[str, str] | None = None) -> str:
    try:
        response = urllib3.request("GET", url, headers=headers, retries=RETRIES, timeout=TIMEOUT)
    except urllib3.exceptions.HTTPError as error:
        raise ScrapeError(f"{url}: {error}") from None
    if response.status != 200:
        raise ScrapeError(f"{url}: HTTP {response.status}")
    return response.data.decode("utf-8-sig", errors="replace")
