#include "catch.hpp"
#include "emit/lock.hpp"
#include "support/paths.hpp"

#include <random>
#include <regex>

using namespace solstrip;

namespace {

Lock randomLock(std::mt19937& random) {
    Lock lock{std::array{"production", "../my profiles/server.toml"}.at(random() % 2), {}};
    for (const char* behaviour : {"Door", "Door2", "game::Door", "game::Door::Hinge"}) {
        LockEntry entry{behaviour, {}};
        for (const char* hook : {"onHit", "onHit", "onStart", "operator()"}) {
            if (random() % 2 == 0) entry.hooks.emplace_back(hook);
        }
        if (random() % 3 != 0) lock.entries.insert(entry);
    }
    return lock;
}

std::string asPeopleSaveIt(const std::string& text) {
    const std::string spaced = std::regex_replace(text, std::regex(": "), ":\t ");
    return "\xEF\xBB\xBF" + std::regex_replace(spaced.substr(0, spaced.size() - 1), std::regex("\n"), " \r\n");
}

std::string difference(const std::string& before, const std::string& after) {
    const std::string heading = "# hooks.lock format 1 profile production\n";
    std::string text;
    for (const auto& each : compare(parseLock(heading + before, "a"), parseLock(heading + after, "b"))) {
        text += formatDifference(each) + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("a lock reads back as it was written, however it was saved") {
    std::mt19937 random(GENERATE(range(0U, 100U)));
    const Lock lock = randomLock(random);
    for (const std::string& text : {formatLock(lock), asPeopleSaveIt(formatLock(lock))}) {
        const Lock read = parseLock(text, "hooks.lock");
        CHECK(read.profile == lock.profile);
        CHECK(read.entries == lock.entries);
    }
    const Lock other = randomLock(random);
    CHECK(compare(lock, other).empty() == (lock.entries == other.entries));
}

TEST_CASE("each changed behaviour is one line of a lock's difference") {
    CHECK(difference("Door: onStart onStop", "Door: onStart onUpdate") == "~ Door: onStart +onUpdate -onStop\n");
    CHECK(difference("Door: onHit", "Door: onHit onHit") == "~ Door: onHit +onHit\n");
    CHECK(difference("Door: onStart", "Gate: onStart") == "- Door: onStart\n+ Gate: onStart\n");
}

TEST_CASE("a lock that cannot be read is refused with its line") {
    CHECK_THROWS_WITH(parseLock("", "hooks.lock"), containsText("hooks.lock:1: expected '# hooks.lock format 1"));
    CHECK_THROWS_WITH(parseLock("# hooks.lock format 2 profile production\n", "hooks.lock"),
                      "hooks.lock:1: this solstrip reads format 1, not 2; use a newer solstrip");
    CHECK_THROWS_WITH(parseLock("# hooks.lock format 1 profile production\nDoor:\n<<<<<<< HEAD\n", "hooks.lock"),
                      containsText("hooks.lock:3: expected 'Behaviour: hook hook', found '<<<<<<< HEAD'"));
}

TEST_CASE("a stored lock of format 1 opens whole") {
    const Lock lock = parseLock(readFile(support::sourceRoot() / "tests/formats/1/hooks.lock"), "hooks.lock");
    CHECK(lock.profile == "production");
    CHECK((lock.entries == std::set<LockEntry>{{"game::Door", {"onStart", "onUpdate"}}, {"game::Rock", {}}}));
}
