#include "report/sarif.hpp"

#include "report/json.hpp"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace solstrip {

namespace {

constexpr const char* rootId = "SRCROOT";

Object message(std::string_view text) {
    // A single brace would start a placeholder.
    std::string escaped;
    for (const char c : text) escaped.append(c == '{' || c == '}' ? 2 : 1, c);
    return {{"text", escaped}};
}

Object rules() {
    Object all = Object::array();
    const auto add = [&](std::string_view id, Severity severity, std::string_view meaning) {
        all.push_back({{"id", id},
                       {"shortDescription", message(meaning)},
                       {"defaultConfiguration", {{"level", severityName(severity)}}}});
    };
    add(codeName(Code::leak), Severity::error, "Kept code needs stripped code.");
    add(codeName(Code::unsafe), Severity::error, "Stripping here could change behaviour.");
    add(codeName(Code::unknownTag), Severity::error, "A marker names a tag that nothing declares.");
    add(codeName(Code::unmatched), Severity::error, "An entry of solstrip.toml matches nothing.");
    add(codeName(Code::parse), Severity::error, "A source does not parse, or a marker is misplaced.");
    add(codeName(Code::nearMiss), Severity::warning, "A method looks like a hook, and overrides nothing.");
    add(codeName(Code::keptEffect), Severity::note, "An operand of a removed call is still evaluated.");
    add(lockCode, Severity::error, "The hooks differ from hooks.lock.");
    add(traceCode, Severity::error, "Stripped code is in the binary.");
    return all;
}

std::string uri(const fs::path& path) {
    std::string text = path.is_absolute() ? "file://" : "";
    for (const char c : path.native()) {
        const bool plain = llvm::isAlnum(c) || llvm::StringRef("/-._~").contains(c);
        text += plain ? std::string(1, c) : "%" + llvm::toHex(llvm::StringRef(&c, 1));
    }
    return text;
}

/// Columns count characters in SARIF, and bytes in a Position.
std::ptrdiff_t column(std::string_view line, std::size_t offset) {
    return 1 +
           std::ranges::count_if(line.substr(0, offset), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

Object location(const Position& position, std::uint32_t length, const fs::path& root) {
    const fs::path file = (root / position.file).lexically_normal();
    const Object artifact =
        isWithin(file, root) ? Object{{"uri", uri(position.file)}, {"uriBaseId", rootId}} : Object{{"uri", uri(file)}};
    Object region{{"startLine", position.line}};
    if (position.column > 0) region["startColumn"] = column(position.text, position.column - 1);
    if (length > 0) region["endColumn"] = column(position.text, position.column - 1 + length);
    return {{"physicalLocation", {{"artifactLocation", artifact}, {"region", region}}}};
}

Object result(const Fault& fault, Severity severity, std::uint32_t length, const fs::path& root) {
    Object object{{"ruleId", fault.code}, {"level", severityName(severity)}, {"message", message(fault.message)}};
    if (!fault.position.file.empty()) object["locations"].push_back(location(fault.position, length, root));
    return object;
}

/// Notes with a place become related locations, and a remedy joins the message.
Object result(const Diagnostic& diagnostic, Positions& positions, const fs::path& root) {
    Fault fault{codeName(diagnostic.code), positions(diagnostic.place), diagnostic.message};
    Object related = Object::array();
    for (const Note& note : diagnostic.notes) {
        if (!note.place) {
            fault.message += "; " + note.message;
            continue;
        }
        Object each = location(positions(note.place), 0, root);
        each["id"] = related.size();
        each["message"] = message(note.message);
        related.push_back(std::move(each));
    }
    Object object = result(fault, diagnostic.severity, diagnostic.length, root);
    if (!related.empty()) object["relatedLocations"] = std::move(related);
    return object;
}

} // namespace

std::string formatSarif(const Plan& plan, const std::vector<Fault>& faults, Positions& positions,
                        const fs::path& root) {
    Object run;
    run["tool"]["driver"] = {{"name", "solstrip"}, {"version", SOLSTRIP_VERSION}, {"rules", rules()}};
    run["originalUriBaseIds"][rootId]["uri"] = uri(root / "");
    run["columnKind"] = "unicodeCodePoints";
    Object& results = run["results"] = Object::array();
    for (const Diagnostic& each : plan.diagnostics) results.push_back(result(each, positions, root));
    for (const Fault& each : faults) results.push_back(result(each, Severity::error, 0, root));
    return dump(
        {{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
         {"version", "2.1.0"},
         {"runs", Object::array({std::move(run)})}});
}

} // namespace solstrip
