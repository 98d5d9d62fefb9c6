"""Firefox gives each file on disk its own storage."""

from marionette_driver import By, Wait


def test_choices_reach_every_page_on_disk(novels_site, firefox):
    def wait_for(expression, value):
        Wait(firefox, 15).until(lambda _: firefox.execute_script(f"return {expression}") == value, message=expression)

    def open_page(path):
        firefox.navigate((novels_site.public / path).as_uri())
        wait_for("document.querySelectorAll('.awaiting-storage').length", 0)

    titles = "[...document.querySelectorAll('#favourites .title')].map(title => title.textContent)"
    first_tab = firefox.current_window_handle
    open_page("favourites.html")
    firefox.switch_to_window(firefox.open(type="tab", focus=True)["handle"])
    open_page("books/emma.html")
    firefox.find_element(By.CSS_SELECTOR, "option[value=sepia]").click()
    firefox.find_element(By.CSS_SELECTOR, ".actions .star").click()

    open_page("index.html")
    wait_for(titles, ["Emma", "Dracula"])
    wait_for("document.documentElement.dataset.theme", "sepia")
    firefox.switch_to_window(first_tab)
    wait_for(titles, ["Emma", "Dracula"])


def test_every_book_keeps_its_place_on_disk(reader_site, firefox):
    def open_chapter(path, chapter):
        firefox.navigate(f"{reader_site.public.as_uri()}/read/{path}")
        Wait(firefox, 15).until(
            lambda _: firefox.find_elements(By.CSS_SELECTOR, f".hb-ready[data-chapter='{chapter}']")
        )
        return firefox.find_element(By.CSS_SELECTOR, ".hb-progress").text

    books = ["voyage", "vertical"]
    left_at = [open_chapter(f"{book}/2.html#at=0.5", 2) for book in books]
    assert [open_chapter(f"{book}/index.html", 2) for book in books] == left_at
