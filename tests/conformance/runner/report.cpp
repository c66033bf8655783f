#include "report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace conformance {
namespace {

/// A diagnostic about the configuration may have no place.
Mark markOf(const nlohmann::json& diagnostic) {
    const auto file = diagnostic.value("file", nlohmann::json());
    const auto line = diagnostic.value("line", nlohmann::json());
    return {file.is_null() ? "" : file.get<std::string>(), line.is_null() ? 0 : line.get<int>(), diagnostic.at("code")};
}

} // namespace

Report Report::parse(std::string_view json) {
    const auto document = nlohmann::json::parse(json);
    Report report;
    for (const auto& diagnostic : document.at("diagnostics")) {
        const Mark mark = markOf(diagnostic);
        if (diagnostic.at("severity") == "warning") report.warnings.insert(mark);
        if (diagnostic.at("severity") != "error") continue;
        report.errors.insert(mark);
        const auto& [file, line, code] = mark;
        report.messages.push_back(
            fmt::format("{}:{}: {} [{}]", file, line, diagnostic.at("message").get<std::string>(), code));
    }
    for (const auto& behaviour : document.at("behaviours")) {
        auto& hooks = report.hooks[behaviour.at("name")];
        for (const auto& hook : behaviour.at("hooks"))
            hooks.insert(hook.at("name").get<std::string>() + (hook.at("empty").get<bool>() ? "!" : ""));
    }
    return report;
}

HookTable withoutEmptiness(const HookTable& table) {
    HookTable plain;
    for (const auto& [behaviour, hooks] : table) {
        auto& names = plain[behaviour];
        for (const std::string& hook : hooks) names.insert(hook.substr(0, hook.find('!')));
    }
    return plain;
}

} // namespace conformance
