"""Follows every link of the manual."""

import re
import unittest
from pathlib import Path

from manual import REPOSITORY, prose_of, written_pages


def links_of(page: Path) -> list[str]:
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link]


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Links(unittest.TestCase):
    def test_each_leads_to_a_file_and_a_heading(self) -> None:
        for page in [*written_pages(), *REPOSITORY.glob("docs/*/*.md")]:
            for link in links_of(page):
                with self.subTest(page=str(page.relative_to(REPOSITORY)), link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertTrue(anchor in anchors_of(target))

    def test_the_readme_lists_every_page(self) -> None:
        listed = {
            REPOSITORY / link.partition("#")[0] for link in links_of(REPOSITORY / "README.md")
        }
        self.assertEqual(set(REPOSITORY.glob("docs/*.md")) - listed, set())


if __name__ == "__main__":
    unittest.main()
