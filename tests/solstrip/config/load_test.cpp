#include "catch.hpp"
#include "config/load.hpp"
#include "support/scratch.hpp"

#include <regex>

using namespace solstrip;
using Catch::EndsWith;

namespace {

const Tag& tagNamed(const Config& config, const std::string& name) {
    const auto tag = std::ranges::find(config.tags, name, &Tag::name);
    REQUIRE(tag != config.tags.end());
    return *tag;
}

} // namespace

TEST_CASE("a configuration gives each entry with its place, however it was saved") {
    std::string text = R"(keep = ["game::entry"]
[[hooks]]
base = "Widget"
methods = ["*Event"]
[tags.client]
symbols = ["a", "b::*"]
paths = ["src/**"]
values = { "on" = false, "level" = 2, "name" = "\"x\"" })";
    if (GENERATE(false, true)) text = "\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), "  \r\n");
    const support::Scratch scratch;
    const Config config = loadConfig(scratch.write("solstrip.toml", text));

    CHECK(config.keep.at(0).text == "game::entry");
    CHECK(config.keep.at(0).column == 9);
    CHECK(config.hooks.at(0).base.text == "Widget");
    CHECK(config.hooks.at(0).methods.at(0).line == 4);
    const Tag& client = tagNamed(config, "client");
    CHECK(client.symbols.at(1).text == "b::*");
    CHECK(client.paths.at(0).text == "src/**");
    std::map<std::string, std::string> values;
    for (const ValueRule& rule : client.values) values[rule.symbol.text] = rule.value;
    CHECK(values == std::map<std::string, std::string>{{"on", "false"}, {"level", "2"}, {"name", "\"x\""}});
    CHECK(config.tags.size() == 5);
}

TEST_CASE("without a file there are the four built-in tags, which production strips") {
    const support::Scratch scratch;
    std::set<std::string> names;
    for (const Tag& tag : loadConfig(scratch / "solstrip.toml").tags) names.insert(tag.name);
    CHECK(names == std::set<std::string>{"editor", "gizmos", "icons", "introspection"});
    CHECK(loadProfile("production", {}).strip == names);
    CHECK(loadProfile("production", {}).defines.empty());
    CHECK(loadProfile("debug", {}).strip.empty());
    CHECK(loadProfile("editor", {}).strip.empty());
}

TEST_CASE("a mistake in the configuration is named with its line and key") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"\nkepe = []", ":2: unknown key 'kepe'; did you mean 'keep'?"},
        {"[tags.a]\nsymbls = []", ":2: unknown key 'tags.a.symbls'; did you mean 'symbols'?"},
        {"keep = 'x'", R"(:1: 'keep' has the type string, but must be a list, written as keep = ["..."])"},
        {"keep = [\n1]", ":2: 'keep' has the type integer, but must be a string"},
        {"keep = ['']", ":1: 'keep' has an empty string; fill it in or remove it"},
        {"[hooks]\nbase = 'A'", ":1: 'hooks' has the type table, but must be a list, written as [[hooks]]"},
        {"\n[[hooks]]", R"(:2: [[hooks]] lacks the key 'base'; name a class, as in base = "ui::Widget")"},
        {"[tags.my-tag]", ":1: 'my-tag' cannot name a tag; use letters, digits and underscores"},
        {"[tags.a.values]\nf = \"1\\n2\"", ":2: 'tags.a.values.f' must be written on one line"},
        {"[tags.a.values]\nf = ''", ":2: the value of 'f' is empty; give an expression"},
    }));
    const support::Scratch scratch;
    const fs::path file = scratch.write("solstrip.toml", text);
    CHECK_THROWS_WITH(loadConfig(file), file.string() + message);
}

TEST_CASE("bad TOML is shown with its line") {
    const support::Scratch scratch;
    CHECK_THROWS_WITH(loadConfig(scratch.write("solstrip.toml", "\nkeep = [a]\n")),
                      containsText("solstrip.toml:2: not valid TOML") && EndsWith("\n    keep = [a]"));
}

TEST_CASE("a profile adds to the one that it extends") {
    const support::Scratch scratch;
    const fs::path base = scratch.write("base.toml", "extends = 'production'\n[defines]\nA = 1\nB = 'base'");
    const fs::path own = scratch.write("more/own.toml", "extends = '../base.toml'\nstrip = ['client']\ndefines.B = ''");
    const Profile profile = loadProfile("more/own.toml", scratch.path());
    CHECK(profile.name == own);
    CHECK(profile.strip == std::set<std::string>{"client", "editor", "gizmos", "icons", "introspection"});
    CHECK(profile.defines == std::map<std::string, std::string>{{"A", "1"}, {"B", ""}});
    CHECK(profile.files == std::vector{own, base});

    CHECK_THROWS_WITH(combine(loadConfig(scratch.write("solstrip.toml", "[tags.clients]")), profile),
                      containsText("own.toml:2: 'strip' names the unknown tag 'client'; did you mean 'clients'?"));
    CHECK(combine(loadConfig(scratch.write("solstrip.toml", "[tags.client]")), profile).profile.name == own);
}

TEST_CASE("a profile that is missing or extends itself is refused") {
    const support::Scratch scratch;
    CHECK_THROWS_WITH(loadProfile("release", scratch.path()),
                      containsText("unknown profile 'release'") && EndsWith("debug, editor, production"));
    const std::string a = scratch.write("a.toml", "extends = 'b.toml'");
    CHECK_THROWS_WITH(loadProfile("a.toml", scratch.path()), containsText("a.toml:1: unknown profile 'b.toml'"));
    const std::string b = scratch.write("b.toml", "extends = './a.toml'");
    CHECK_THROWS_WITH(loadProfile("a.toml", scratch.path()),
                      b + ":1: 'extends' makes a cycle: " + a + " -> " + b + " -> " + a);
}
