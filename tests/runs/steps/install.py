import json

from pytest_bdd import given, parsers, then, when

MINE = {"type": "command", "command": "echo привет"}
SETTINGS = {"model": "sonnet", "hooks": {"Stop": [{"hooks": [MINE]}]}, "permissions": {"allow": ["Read"]}}


@given(parsers.parse("settings with a hook of my own, saved {how}"), target_fixture="saved")
def own_settings(shop, how):
    text = json.dumps(SETTINGS, indent="\t" if "tabs" in how else 2, ensure_ascii=False) + "\n"
    saved = text.replace("\n", "\r\n").encode("utf-8-sig") if "CRLF" in how else text.encode()
    shop.write(".claude/settings.json", saved)
    shop.commit()
    return saved


@given("I add a setting, and a hook to UWO's own group")
def later_edit(shop):
    settings = json.loads((shop.root / ".claude/settings.json").read_text()) | {"model": "opus"}
    settings["hooks"]["UserPromptExpansion"][0]["hooks"].append(MINE)
    shop.write(".claude/settings.json", json.dumps(settings))


@given("the project is my HOME")
def project_is_home(shop, monkeypatch):
    monkeypatch.setenv("HOME", str(shop.root))


@given("the project's .claude links to the one in HOME")
def linked_to_home(shop):
    shop.shell("mkdir ~/.claude && ln -s ~/.claude .claude")
    shop.commit()


@when(parsers.parse('I run `uwo install` and it is refused with "{cause}"'))
def install_refused(shop, cause):
    assert shop.uwo("install").exit_code == 2
    assert cause in shop.result.stderr


@then("the settings are as they were")
def settings_restored(shop, saved):
    assert (shop.root / ".claude/settings.json").read_bytes() == saved


@then("the settings hold just that setting and that hook")
def later_edit_kept(shop):
    hooks = {"UserPromptExpansion": [{"matcher": "uwo", "hooks": [MINE]}]}
    assert json.loads((shop.root / ".claude/settings.json").read_text()) == {"model": "opus", "hooks": hooks}


@then("git sees only these new files:")
def new_files(shop, datatable):
    assert shop.shell("git status --porcelain -uall").split("\n") == [f"?? {row[0]}" for row in datatable]


@then("nothing under HOME has changed")
def home_untouched(shop):
    assert list(shop.home.iterdir()) == []
