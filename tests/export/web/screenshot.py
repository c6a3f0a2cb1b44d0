"""Makes the manual's phone.png, with the ferryman-cli that is given."""

import pathlib
import subprocess
import sys

from chromium import PHONE, Chromium

subprocess.run([sys.argv[1], "export", "fox-goat-cabbage", "-o", "phone.html"], check=True)
browser = Chromium()
try:
    browser.emulate(PHONE, density=2)
    browser.open(pathlib.Path("phone.html"))
    browser.click("Play", "man", "goat", "Cross", "man", "Cross", "man", "cabbage", "Cross", "Hint", "Hint")
    browser.shoot(pathlib.Path("phone.png"))
finally:
    browser.close()
