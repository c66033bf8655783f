#include "project/wiring.hpp"

#include "io/json.hpp"

namespace solstrip {
namespace {

Program readProgram(const Json& entry) {
    Program program{.name = entry.at("name"), .registry = {}};
    if (entry.contains("registry")) {
        program.registry = Registry{.type = entry.at("registry"),
                                    .header = entry.at("header"),
                                    .source = resolve(entry.at("source").get<std::string>())};
    }
    return program;
}

Wiring readWiring(const Json& entry) {
    Wiring wiring;
    wiring.step = entry.at("step");
    wiring.profile = entry.at("profile");
    wiring.config = entry.at("config").get<std::string>();
    wiring.copies = entry.at("copies");
    for (const Json& program : entry.at("programs")) wiring.programs.push_back(readProgram(program));
    for (const auto& [source, stamp] : entry.at("stamps").items()) wiring.stamps[resolve(source)] = stamp;
    return wiring;
}

} // namespace

bool isWired(const fs::path& build) {
    return !readWirings(build).empty();
}

std::vector<Wiring> readWirings(const fs::path& build) {
    const fs::path file = build / "solstrip/wiring.json";
    std::vector<Wiring> wirings;
    if (!fs::exists(file)) return wirings;
    readJson(file, "configure the build folder again", [&](const Json& entries) {
        for (const Json& entry : entries) wirings.push_back(readWiring(entry));
    });
    return wirings;
}

} // namespace solstrip
