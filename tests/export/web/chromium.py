"""One headless Chromium with one tab, driven over its DevTools pipe as a person would drive it."""

import base64
import json
import os
import pathlib
import signal
import subprocess
import tempfile
from typing import Any

PHONE = (360, 640)
PHONE_ON_ITS_SIDE = (640, 360)
PROJECTOR = (1920, 1080)

FLAGS = [
    "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-extensions",
    "--host-resolver-rules=MAP * ~NOTFOUND", "--hide-scrollbars", "--remote-debugging-pipe",
    "--disable-site-isolation-trials", "--disable-features=IsolateSandboxedIframes",
]

# A point at which to click the first button whose name begins with a regular expression.
FIND = """async name => {
  for (let tries = 0; tries < 500; tries++) {
    const button = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]
      .find(b => b.offsetParent && !b.disabled &&
        [b.ariaLabel, b.title, b.textContent].some(text => text?.match(`^${name}`)));
    if (button) {
      button.scrollIntoView({block: 'nearest', inline: 'nearest'});
      const box = button.getBoundingClientRect();
      for (const down of [0.5, 0.2, 0.9]) {
        const point = [box.left + box.width / 2, box.top + down * box.height];
        if (button.contains(document.elementFromPoint(...point)))
          return point;
      }
    }
    await new Promise(resolve => setTimeout(resolve, 20));
  }
  throw new Error(`no button "${name}" can be clicked: ${document.body.innerText}`);
}"""


class Chromium:
    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        its_input, our_output = os.pipe()
        our_input, its_output = os.pipe()
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", "chromium", *FLAGS,
             f"--user-data-dir={self.profile.name}"],
            stdin=its_input, stdout=its_output, start_new_session=True)
        os.close(its_input)
        os.close(its_output)
        self.output = open(our_output, "wb", buffering=0)
        self.input = open(our_input, "rb", buffering=0)
        self.pending = b""
        self.count = 0
        self.session: dict[str, str] = {}
        self.requests: list[str] = []  # but for data: URLs
        self.complaints: list[str] = []  # exceptions, and whatever else the console shows
        self.is_loaded = False
        self.world: dict[str, int] = {}  # that expressions run in, if not the top frame's
        self.newest_world = 0

        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self) -> None:
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.output.close()
        self.input.close()
        self.profile.cleanup()

    def receive(self) -> Any:
        while b"\0" not in self.pending:
            chunk = self.input.read(1 << 20)
            if not chunk:
                raise RuntimeError("Chromium has ended")
            self.pending += chunk
        text, self.pending = self.pending.split(b"\0", 1)
        message = json.loads(text)
        method = message.get("method")
        if method == "Network.requestWillBeSent":
            if not message["params"]["request"]["url"].startswith("data:"):
                self.requests.append(message["params"]["request"]["url"])
        elif method in ("Runtime.exceptionThrown", "Log.entryAdded", "Runtime.consoleAPICalled"):
            self.complaints.append(json.dumps(message["params"])[:600])
        elif method == "Runtime.executionContextCreated":
            self.newest_world = message["params"]["context"]["id"]
        elif method == "Page.loadEventFired":
            self.is_loaded = True
        return message

    def send(self, method: str, **params: Any) -> None:
        self.count += 1
        message = {"id": self.count, "method": method, "params": params, **self.session}
        self.output.write(json.dumps(message).encode() + b"\0")

    def call(self, method: str, **params: Any) -> Any:
        self.send(method, **params)
        while (message := self.receive()).get("id") != self.count:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True,
                          **self.world)
        if "exceptionDetails" in reply:
            raise AssertionError(reply["result"].get("description"))
        return reply["result"].get("value")

    def wait_for(self, expression: str) -> Any:
        return self.evaluate(f"""(async () => {{
          for (let tries = 0; tries < 500 && !({expression}); tries++)
            await new Promise(resolve => setTimeout(resolve, 20));
          return {expression};
        }})()""")

    def emulate(self, size: tuple[int, int], dark: bool = False, moves: bool = False, density: int = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=density, mobile=False)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if moves else "reduce"},
        ])

    def open(self, path: pathlib.Path) -> None:
        self.is_loaded = False
        self.requests.clear()
        self.world = {}
        self.call("Page.navigate", url=path.absolute().as_uri())
        while not self.is_loaded:
            self.receive()
        self.wait_for("!document.getElementById('fallback')")

    def text(self, selector: str) -> str:
        return str(self.evaluate(f"document.querySelector({json.dumps(selector)}).innerText"))

    def find(self, name: str) -> Any:
        return self.evaluate(f"({FIND})({json.dumps(name)})")

    def drag(self, *points: Any) -> None:
        kinds = ["mousePressed", *["mouseMoved"] * (len(points) - 1)]
        for kind, (x, y) in zip(kinds, points):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", buttons=1, clickCount=1)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", x=x, y=y, button="left", clickCount=1)

    def click(self, *names: str) -> None:
        for name in names:
            self.drag(self.find(name))

    def press(self, *keys: str) -> None:
        for key in keys:
            text = {"Enter": "\r", " ": " "}.get(key, "")
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def shoot(self, path: pathlib.Path) -> None:
        self.evaluate("Promise.allSettled([...document.images].filter(i => !i.complete && i.loading != 'lazy')"
                      ".map(i => i.decode()))")
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
