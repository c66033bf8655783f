#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace solaris::editor {

/// What commands act through. A window has more to do for some of them than the world alone does.
class Desk {
public:
    explicit Desk(World& world) : world_(&world) {}
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    virtual ~Desk() = default;

    World& world() const { return *world_; }

    virtual void setMode(Mode mode) { world_->setMode(mode); }
    virtual void open(const std::string& map) { world_->openMap(map); }
    SOL_ONLY(introspection) virtual std::string introspect(std::string_view search);

private:
    World* world_;
};

/// Carries out one command, and returns the lines to show.
std::string runCommand(Desk& desk, std::string_view line);

/// The whole lines that one which begins like this could become.
std::vector<std::string> completionsOf(std::string_view line, const std::vector<std::string>& maps);

/// As much as all of those begin with.
std::string complete(std::string_view line, const std::vector<std::string>& maps);

} // namespace solaris::editor
