"""Sets up and runs prompt_toolkit, the same way for the full screen and for a question of one key."""

import asyncio
import sys
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from all_labeller.ui.terminal import console
from all_labeller.ui.views import ENTER, ESCAPE

_KEY_NAMES: dict[str, str] = {Keys.Enter: ENTER, Keys.ControlJ: ENTER, Keys.Escape: ESCAPE}


def key_of(event: KeyPressEvent) -> str:
    """The key that was pressed, with Enter and Escape named as the views name them."""
    key = event.key_sequence[0].key
    return _KEY_NAMES.get(key, key)


def new_application(layout: Layout, bindings: KeyBindings, **settings: Any) -> Application[Any]:
    bindings.add("c-c", eager=True)(lambda event: event.app.exit(exception=KeyboardInterrupt))
    bindings.add("c-z", eager=True)(lambda event: event.app.suspend_to_background())
    output = create_output(sys.stderr)
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # we never need the cursor's position, and not every terminal reports it
    application: Application[Any] = Application(
        layout,
        key_bindings=bindings,
        input=create_input(sys.stdin),
        output=output,
        include_default_pygments_style=False,
        enable_page_navigation_bindings=False,
        max_render_postpone_time=None,
        erase_when_done=True,
        **settings,
    )
    application.ttimeoutlen = 0.05  # seconds until a lone escape byte is taken for the Esc key
    return application


def run_application(application: Application[Any], *, drop_early_keys: bool) -> Any:
    """An error in a key's handler ends the application and is raised here."""

    def on_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if application.future and not application.is_done:
            application.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    keyboard = application.input
    try:
        with keyboard.raw_mode():
            if drop_early_keys:
                while keyboard.read_keys():
                    pass
                keyboard.flush_keys()
                clear_typeahead(keyboard)
            return application.run(
                lambda: asyncio.get_running_loop().set_exception_handler(on_error),
                set_exception_handler=False,
                handle_sigint=False,
            )
    except (EOFError, OSError):
        if keyboard.closed:
            sys.exit(129)  # the terminal is gone, as after a hang-up
        raise


def ask_key(question: str, choices: str, *, drop_early_keys: bool = False) -> str:
    """Ask below what has been printed. Returns one of the choices, or "" for no.

    Any other key is passed over, because it may be left from the last question.
    """
    bindings = KeyBindings()

    @bindings.add(Keys.Any, eager=True)
    def _(event: KeyPressEvent) -> None:
        key = key_of(event)
        if key in (ENTER, ESCAPE, Keys.ControlD, *"nNq"):
            event.app.exit(result="")
        elif key.lower() in list(choices):
            event.app.exit(result=key.lower())

    application = new_application(Layout(Window(height=1)), bindings)
    application.pre_run_callables.append(lambda: console.remark(question))
    return str(run_application(application, drop_early_keys=drop_early_keys))
