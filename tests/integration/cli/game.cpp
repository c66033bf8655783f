#include "game.hpp"

#include "support/paths.hpp"

namespace {

constexpr std::string_view sources = R"(//--- include/door.hpp
#pragma once
#include <solstrip/annotations.hpp>
namespace game {
struct SOL_HOOKS Behaviour {
    virtual ~Behaviour() = default;
    virtual void onStart() {}
    virtual void onUpdate() {}
    virtual void onStop() {}
};
struct Door : Behaviour {
    int angle = 0;
    void onStart() override;
    void onStop() override {}
    SOL_ONLY(gizmos) int gizmoCount() const;
};
}
//--- src/door.cpp
#include "door.hpp"
void game::Door::onStart() { angle = 90; }
int game::Door::gizmoCount() const { return 2; }
//--- src/main.cpp
#include "door.hpp"
int main() {
    game::Door door;
    door.onStart();
    door.gizmoCount();
    return door.angle - 90;
}
)";

} // namespace

Game::Game() : project_(layOut(conformance::Case::parse(sources), scratch_.path(), support::markersFolder())) {}

support::Outcome Game::solstrip(support::Words arguments) const {
    arguments.insert(arguments.begin(), support::solstripBinary());
    arguments.insert(arguments.end(), {"-p", "build"});
    return support::run(arguments, project_.root);
}

void Game::edit(const std::string& name, std::string_view from, std::string_view to) const {
    support::replaceInFile(*this / name, from, to);
}

support::Words Game::compile(const std::string& folder) const {
    support::Words objects;
    for (const auto& entry : conformance::readDatabase(*this / folder)) {
        objects.push_back(*this / (folder + std::to_string(objects.size()) + ".o"));
        support::Words command = entry.writingTo(objects.back());
        command.emplace_back("-fPIC");
        support::mustRun(command, entry.directory);
    }
    return objects;
}

void Game::buildBoth(const std::string& whole, const std::string& stripped) const {
    support::mustRun({support::solstripBinary(), "strip", "--out", "mirror"}, project_.root);
    for (const auto& [folder, program] : {std::pair{"build", whole}, std::pair{"mirror", stripped}}) {
        std::filesystem::create_directories((*this / program).parent_path());
        support::Words link = compile(folder);
        link.insert(link.begin(), {support::compiler(), "-o", program});
        support::mustRun(link, project_.root);
    }
}

void Game::addLeak() const {
    edit("src/main.cpp", "door.gizmoCount();", "door.angle += door.gizmoCount();");
}
