#include "plan/messages.hpp"

#include "plan/names.hpp"
#include "plan/reasons.hpp"

#include <fmt/format.h>

namespace solstrip {

Diagnostic refusal(const Codebase& code, Code kind, Place place, std::string message, EntityId stripped,
                   std::string remedy) {
    Diagnostic error{place, kind, Severity::error, std::move(message), 0, {}};
    if (stripped != none) error.notes = reasons(code.facts, code.fates, stripped);
    error.notes.push_back({{}, std::move(remedy)});
    return error;
}

Diagnostic leakAtUse(const Codebase& code, EntityId user, const Node& use, Need need) {
    const std::string& tag = code.fates[use.entity].tag;
    const std::string name = display(code.facts, use.entity);
    const bool takesValue = code.status(use.entity) == Status::marked && !code[use.entity].type.empty() &&
                            !use.is.writable && code[use.entity].kind != Kind::record &&
                            code[use.entity].kind != Kind::enumeration;
    std::string problem = fmt::format("needs {}{}", use.shape == Shape::call ? "the result of " : "", name);
    std::string remedy = fmt::format("move the use into SOL_BLOCK({})", tag);
    if (takesValue) {
        remedy = fmt::format("give it a value with SOL_ONLY_OR({}, {}), or {}", tag,
                             code[use.entity].bits == 1   ? "false"
                             : code[use.entity].bits == 0 ? "{}"
                                                          : "0",
                             remedy);
    }
    if (need == Need::condition) problem = fmt::format("{} decides here whether kept code runs", name);
    if (need == Need::effect && code.status(use.entity) == Status::dependent) {
        problem = fmt::format("would lose the effects of {}", name);
        remedy = fmt::format("move those effects into code that does not need '{0}' code; or, if they may go, mark it "
                             "SOL_ONLY({0}) or {1}",
                             tag, remedy);
    }
    Diagnostic leak =
        refusal(code, Code::leak, use.at, fmt::format("{} ships, but {}", display(code.facts, user), problem),
                use.entity, std::move(remedy));
    if (use.is.written && !use.is.fromMacro && !code[use.entity].name.starts_with("operator")) {
        leak.length = static_cast<std::uint32_t>(code[use.entity].name.size());
    }
    return leak;
}

Diagnostic leakAtDeclaration(const Codebase& code, EntityId dependent, Place place) {
    return refusal(code, Code::leak, place,
                   fmt::format("{} cannot exist without stripped code, but making or destroying it has an effect",
                               display(code.facts, dependent)),
                   dependent,
                   fmt::format("if that effect may go, mark it SOL_ONLY({}); if not, move the effect into kept code",
                               code.fates[dependent].tag));
}

} // namespace solstrip
