#include "database.hpp"

#include "failure.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace conformance {

using support::Words;

Words Compile::writingTo(const fs::path& object) const {
    Words command = arguments;
    const auto option = std::ranges::find(command, "-o");
    require(command.end() - option >= 2, "the command for {} has no `-o FILE`", file.string());
    option[1] = object;
    return command;
}

std::vector<Compile> readDatabase(const fs::path& folder) {
    std::vector<Compile> compiles;
    for (const auto& entry : nlohmann::json::parse(support::readFile(folder / "compile_commands.json")))
        compiles.push_back({entry.at("directory").get<std::string>(), entry.at("file").get<std::string>(),
                            entry.contains("arguments")
                                ? entry.at("arguments").get<Words>()
                                : support::splitCommand(entry.at("command").get<std::string>())});
    return compiles;
}

void writeDatabase(const fs::path& folder, const std::vector<Compile>& compiles, CommandForm form) {
    auto entries = nlohmann::json::array();
    for (const Compile& compile : compiles) {
        nlohmann::json entry{{"directory", compile.directory.string()}, {"file", compile.file.string()}};
        if (form == CommandForm::arguments)
            entry["arguments"] = compile.arguments;
        else
            entry["command"] = support::joinCommand(compile.arguments);
        entries.push_back(std::move(entry));
    }
    support::writeFile(folder / "compile_commands.json", entries.dump(1));
}

} // namespace conformance
