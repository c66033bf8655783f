#pragma once

#include <solaris/map_text.hpp>
#include <solaris/solaris.hpp>

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace test {

using Lines = std::vector<std::string>;

inline Lines& journal() {
    static Lines lines;
    return lines;
}

inline void note(const solaris::Part& part, const std::string& event) {
    journal().push_back(part.object().name() + " " + event);
}

/// What has been noted since the last call.
inline Lines taken() {
    return std::exchange(journal(), {});
}

/// `objects` starts on line 2.
inline solaris::Map mapOf(const std::string& objects) {
    return solaris::parseMap("format = 1\n" + objects, "test.toml");
}

/// Three lines, and the properties after them.
inline std::string object(const std::string& id, const std::string& behaviour, const std::string& properties = "") {
    return "[[object]]\nid = '" + id + "'\n[object.behaviours.'" + behaviour + "']\n" + properties + "\n";
}

/// A world with an empty map.
struct Fixture {
    Fixture() {
        journal().clear();
        world.open(mapOf(""));
    }

    Lines warnings;
    solaris::World world{{.warn = [this](std::string_view text) { warnings.emplace_back(text); }}};
};

/// Notes its hooks, and runs whatever a test gives it.
class Probe : public solaris::GameBehaviour {
public:
    SOL_PROPERTY solaris::Ref<Probe> other;

    std::function<void()> whenUpdated;
    std::function<void()> whenCleanedUp;

    void onStart() override { note(*this, other ? "start with " + other->object().name() : "start"); }

    void onUpdate(float /*dt*/) override {
        note(*this, "update");
        if (whenUpdated) whenUpdated();
    }

    void onCleanUp() override {
        note(*this, other ? "clean up with " + other->object().name() : "clean up");
        if (whenCleanedUp) whenCleanedUp();
    }
};

} // namespace test
