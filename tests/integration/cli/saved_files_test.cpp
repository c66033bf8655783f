#include "catch.hpp"
#include "game.hpp"

#include <llvm/ADT/StringExtras.h>

namespace {

const std::map<std::string, std::string> cleanFiles{
    {"solstrip.toml", "keep = [\n  'game::Door::angle', # é\n]\n[tags.client]\nsymbols = ['game::Door::onStop']\n"},
    {"server.toml", "extends = 'production'\nstrip = ['client']\n[defines]\nOPEN = 'angle = 90'\n"},
    {"hooks.lock", "# hooks.lock format 1 profile server.toml\ngame::Door: onStart onStop\n"},
};

/// The lock differs from the code in a way that takes all three files to find.
support::Outcome checkWith(const std::function<std::string(const std::string& name, llvm::StringRef text)>& save) {
    const Game game;
    game.edit("src/door.cpp", "angle = 90", "OPEN");
    game.edit("include/door.hpp", "onStop() override {}", "onStop() override { angle = 0; }");
    for (const auto& [name, text] : cleanFiles) game.write(name, save(name, text));
    return game.solstrip({"check"});
}

std::string withLineEnd(llvm::StringRef text, llvm::StringRef end) {
    return llvm::join(llvm::split(text.rtrim(), '\n'), end);
}

} // namespace

TEST_CASE("a configuration, a profile and a lock mean the same however they are saved") {
    const auto [start, lineEnd, end] = GENERATE(table<std::string, std::string, std::string>({
        {"", "\n", "\n"},
        {"", "\n", ""},
        {"\xEF\xBB\xBF", "\n", "\n"},
        {"", "\r\n", "\r\n"},
        {"", " \t\n", "  \n\n\n"},
        {"\xEF\xBB\xBF", " \r\n\n", " "},
    }));
    CAPTURE(start, lineEnd, end);
    const auto done =
        checkWith([&](const std::string&, llvm::StringRef text) { return start + withLineEnd(text, lineEnd) + end; });
    CHECK(done.status == 1);
    CHECK(done.said().starts_with("~ game::Door: onStart -onStop\nhooks.lock differs"));
}

TEST_CASE("a file that is saved in a form that solstrip does not read is refused with the cause") {
    const std::string file = GENERATE("solstrip.toml", "server.toml", "hooks.lock");
    const auto refusal = [&](const auto& spoil) {
        const auto done = checkWith(
            [&](const std::string& name, llvm::StringRef text) { return name == file ? spoil(text) : text.str(); });
        CHECK(done.status == 2);
        return done.err;
    };
    const auto asUtf16 = [](llvm::StringRef text) {
        std::string wide = "\xFF\xFE";
        for (const char c : text) wide += {c, '\0'};
        return wide;
    };
    CHECK_THAT(refusal(asUtf16), containsText(file + ":1: this file is UTF-16; save it as UTF-8"));
    CHECK_THAT(refusal([](llvm::StringRef text) { return withLineEnd(text, "\r"); }),
               containsText(file + ":1: its lines end in CR alone"));
}

TEST_CASE("an entry's column counts bytes, after a byte order mark and an accent too") {
    const Game game;
    game.write("solstrip.toml", "\xEF\xBB\xBFkeep = ['é', 'nothing']\r\n");
    CHECK_THAT(game.solstrip({"analyze"}).out, containsText("solstrip.toml:1:15: error: the keep entry 'nothing'"));
}
