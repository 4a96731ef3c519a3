"""`dice-game serve`: the browser game and the simulation API, on loopback only."""

import io
import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from threading import Lock, Thread

from flask import Flask, Response, abort, jsonify, redirect, render_template, request, send_file
from werkzeug.exceptions import BadRequest, HTTPException
from werkzeug.serving import BaseWSGIServer, make_server
from werkzeug.wrappers import Response as BaseResponse

from dice_game.dialog.last_game import has_earlier_sheet, with_finished_game
from dice_game.languages import language_for
from simulator.dice import OutOfDice
from simulator.echo import Echo, Exchange
from simulator.locales import LOCALES, nearest
from simulator.recognition.recognizer import recognizer
from simulator.web import simulation
from simulator.web.export import as_csv
from simulator.web.tabs import Tab
from simulator.web.words import page_words

HOST = "127.0.0.1"
MAX_BODY_BYTES = 16 * 1024
_DEEPEST, _MOST_ALTERNATIVES = 20, 4
_MOST_TABS = 50  # the one used longest ago loses its session, as an Echo does in silence
_FOR_THE_PAGE = ("view", "listening", "rate", "sound", "blank", "erased")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(echo: Echo) -> Flask:
    """Each tab, and ask-cli, has a session of its own on one Echo, so they share its games."""
    app = Flask(__name__, static_url_path="")
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, TRUSTED_HOSTS=[HOST, "localhost"])
    speaking, default = Lock(), echo.locale
    remembered = f"locale-instead-of-{default}"  # a cookie, which another --locale does not heed
    app.register_blueprint(simulation.routes(echo, speaking))

    @lru_cache(maxsize=_MOST_TABS)
    def tab_for(id: str) -> Tab:
        return Tab(replace(echo, screen=True, on_page=True, session=None, suggested=None))

    @app.before_request
    def refuse_other_origins() -> None:
        own = request.host_url.removesuffix("/")
        if request.headers.get("Origin", own) != own:
            abort(403, "Requests from other origins are refused.")

    @app.before_request
    def refuse_deep_json() -> None:
        with suppress(RecursionError):
            if not request.is_json or _depth(request.get_json(silent=True)) <= _DEEPEST:
                return
        abort(400, f"The JSON is nested more than {_DEEPEST} deep.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[Response, int]:
        return jsonify(message=error.description), error.code or 500

    @app.errorhandler(OutOfDice)
    def out_of_dice(error: OutOfDice) -> tuple[Response, int]:
        return jsonify(message=str(error)), 409

    @app.get("/")
    @app.get("/index.html")
    def page() -> BaseResponse:
        locale = nearest(request.args.get("locale") or request.cookies.get(remembered, default))
        if "locale" not in request.args and locale != nearest(default):
            return redirect(f"?locale={locale}")
        words = page_words(language_for(locale))
        html = render_template("index.html", locale=locale, locales=LOCALES, words=words)
        response = Response(html)
        response.set_cookie(remembered, locale, max_age=timedelta(days=365), samesite="Strict")
        return response

    @contextmanager
    def own_tab() -> Iterator[tuple[Tab, int]]:
        """Until the recogniser is ready, only exact phrases are heard, so that nobody waits."""
        locale = request.args.get("locale", default)
        with speaking:
            tab = tab_for(request.headers.get("X-Tab", ""))
            tab.echo.locale, tab.echo.exact = locale, echo.exact or not is_ready()
            yield tab, request.headers.get("X-Number", 0, int)

    def is_ready() -> bool:
        return echo.exact or recognizer(request.args.get("locale", default)).prepare()

    def answer(exchange: Exchange, **more: bool) -> Response:
        own = {name: getattr(exchange, name) for name in _FOR_THE_PAGE}
        return jsonify(**exchange._asdict(), **own, ready=is_ready(), **more)

    @app.post("/exchange")
    def exchange() -> Response:
        body = request.get_json()
        with own_tab() as (tab, number):
            return answer(tab.exchange(number, lambda show: _exchange(show, body)))

    @app.post("/check")
    def check() -> Response:
        with own_tab() as (tab, number):
            found, made = tab.check(number)
        return answer(found, made=made)

    @app.post("/ready")
    def ready() -> Response:
        return jsonify(is_ready())

    @app.get("/sheet.csv")
    def sheet() -> Response:
        table = echo.table()
        if has_earlier_sheet(table) and (
            request.args.get("game") == "last" or not table.sheet.rows
        ):
            table = with_finished_game(table)
        if not table.sheet.rows:
            abort(404, "There is nothing on the score sheet yet.")
        language = language_for(nearest(request.args.get("locale", default)))
        saved = io.BytesIO(as_csv(table, language))
        return send_file(saved, "text/csv", as_attachment=True, download_name="score-sheet.csv")

    return app


def _depth(data: object) -> int:
    parts = [*data.values()] if isinstance(data, dict) else data
    return 1 + max(map(_depth, parts), default=0) if isinstance(parts, list) else 0


def _exchange(echo: Echo, body: object) -> Exchange:
    match body:
        case {"say": str(line), **more} if line.strip():
            others = more.get("alternatives", [])
            if not isinstance(others, list) or not all(isinstance(o, str) for o in others):
                raise BadRequest('"alternatives" must be a list of words.')
            return echo.say(line.strip(), others[:_MOST_ALTERNATIVES])
        case {"tap": list(arguments)}:
            return echo.tap(arguments)
        case {"open": True}:
            return echo.say(echo.says("opening"))
    raise BadRequest('Send {"say": words}, {"tap": arguments} or {"open": true}.')


def _listen(echo: Echo, port: int) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        sys.exit(f"dice-game: cannot listen on port {port}: {error.strerror}. Try another --port.")
    with listener:
        port = listener.getsockname()[1]
        return make_server(HOST, port, create_app(echo), threaded=True, fd=listener.fileno())


def serve(echo: Echo, port: int) -> None:
    server = _listen(echo, port)
    print(f"Play at http://{HOST}:{server.port}/ and press Ctrl-C to stop.", flush=True)
    server.serve_forever()


@contextmanager
def serving(echo: Echo) -> Iterator[str]:
    """Serve in the background on a free port, giving the address."""
    server = _listen(echo, 0)
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://{HOST}:{server.port}"
    finally:
        server.shutdown()
