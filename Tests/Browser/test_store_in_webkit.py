"""The store, sync and kept books in Safari's engine."""

import json
from urllib.parse import urlsplit

from drivers import wait_until
from stores import PASSWORD, USER, running_webdav
from visitors import many_highlights

NOTES = "[...document.querySelectorAll('.hb-note')].map((note) => note.textContent).sort()"


def wait_for(webkit, expression, value=True):
    wait_until(lambda: webkit.execute_script(f"return {expression}") == value, f"{expression} is {value!r}")


def act_on(webkit, selector, action="click()"):
    wait_for(webkit, f"document.querySelector(`{selector}`) !== null")
    webkit.execute_script(f"document.querySelector(`{selector}`).{action}")


def fill(webkit, selector, text):
    act_on(webkit, selector, f"value = {json.dumps(text)}")
    act_on(webkit, selector, "dispatchEvent(new Event('input', {bubbles: true}))")


def test_earlier_lists_become_records_that_outlast_local_storage(reader_site, publish, webkit):
    root = publish(reader_site)
    highlight = many_highlights(1)["records"][0]["value"] | {"time": 1}
    webkit.navigate(root + "books/voyage.html")
    webkit.execute_script(
        "localStorage[arguments[0]] = arguments[1]",
        (f"hbsite:v1:{urlsplit(root).path}:annotations", json.dumps([highlight])),
    )
    act_on(webkit, ".actions .star")
    webkit.navigate(root + "read/voyage/3.html#at=1")
    wait_for(webkit, "hbsite.stored('status')?.[0].status", "read")
    webkit.navigate(root + "my-notes.html")
    act_on(webkit, "button[data-annotation]")
    fill(webkit, "textarea", "Second thought")
    wait_for(webkit, "hbsite.stored('journal').length", 0)

    webkit.execute_script("localStorage.clear()")
    webkit.refresh()
    wait_for(webkit, NOTES, ["Second thought"])
    webkit.navigate(root + "my-library.html")
    wait_for(webkit, "document.querySelector('.card .own').textContent", "You: Read")
    wait_for(webkit, "document.querySelector('.card .star').getAttribute('aria-pressed')", "true")


def test_a_page_that_is_left_while_it_writes_does_not_hold_up_the_next(reader_site, publish, webkit):
    root = publish(reader_site)
    webkit.navigate(root + "books/voyage.html")
    # Each write makes another, so the transaction is still open when the page is left.
    webkit.execute_script("""IDBObjectStore.prototype.put = function again() {
      window.isWriting = true;
      this.count().onsuccess = () => again.call(this);
    }""")
    act_on(webkit, ".actions .star")
    wait_for(webkit, "window.isWriting")
    act_on(webkit, ".actions .primary")
    wait_for(webkit, "document.body.classList.contains('hb-ready')")
    wait_for(webkit, "hbsite.stored('journal').length", 0)
    webkit.refresh()
    wait_for(webkit, "hbsite.stored('starred')?.[0].id", "voyage")


def test_a_second_device_is_paired_through_webdav(reader_site, host, webkit, tmp_path):
    # Two paths of one host share no storage.
    first, second = (host.mount(reader_site.public) for _ in range(2))
    with running_webdav(tmp_path / "nginx") as webdav:
        webkit.navigate(first + "books/voyage.html")
        act_on(webkit, ".actions .star")
        webkit.navigate(first + "sync.html")
        wait_for(webkit, "document.querySelector('#sync-automatic').hidden", False)
        act_on(webkit, "[value=webdav]")
        for name, text in {"address": webdav.address, "user": USER, "token": PASSWORD}.items():
            fill(webkit, f"[name={name}]", text)
        act_on(webkit, "#sync-store button")
        wait_for(webkit, "document.querySelector('#sync-connected').hidden", False)
        act_on(webkit, "#sync-show-pairing")
        link = webkit.execute_script("return document.querySelector('#sync-pairing input').value")

        webkit.navigate(link.replace(first, second))
        wait_for(webkit, f"document.querySelector('#sync-linked').textContent.includes('{webdav.address}')")
        assert webkit.execute_script("return hbsite.stored('starred')") is None
        act_on(webkit, "#sync-pair button")
        wait_for(webkit, "hbsite.stored('starred')?.[0].id", "voyage")


def test_a_kept_book_opens_and_is_searched_without_its_host(reader_site, host, webkit):
    root = host.mount(reader_site.public)
    webkit.navigate(root + "books/voyage.html")
    wait_for(webkit, "navigator.serviceWorker.controller !== null")
    act_on(webkit, ".keep")
    wait_for(webkit, "document.querySelector('.book').dataset.availability", "kept")
    host.is_down = True
    webkit.navigate(root + "read/voyage/2.html")
    wait_for(webkit, "document.querySelector('.hb-ready #hb-book').textContent.includes('Two 59')")
    webkit.navigate(root + "search.html?in=voyage&q=quote")
    wait_for(webkit, "document.querySelectorAll('#found-pages a').length", 1)
