#include "config/toml_value.hpp"

#include "io/spelling.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <sstream>

namespace solstrip {
namespace {

template <class Printable> std::string printed(const Printable& value) {
    std::ostringstream stream;
    stream << value;
    return stream.str();
}

Pattern placed(std::string_view text, const toml::source_region& region) {
    return {.text = std::string(text), .line = region.begin.line, .column = region.begin.column};
}

std::string lineOf(llvm::StringRef text, unsigned line) {
    for (; line > 1; --line) text = text.split('\n').second;
    return text.split('\n').first.trim().str();
}

} // namespace

toml::table parseToml(std::string_view text, const std::string& file) {
    try {
        return toml::parse(text, std::string(file));
    } catch (const toml::parse_error& failure) {
        const unsigned line = failure.source().begin.line;
        throw Error("{}:{}: not valid TOML: {}\n    {}", file, line, failure.description(), lineOf(text, line));
    }
}

std::optional<TomlValue> TomlValue::find(const std::string& key) const {
    const toml::node* node = table().get(key);
    if (node == nullptr) return std::nullopt;
    return child(*node, key);
}

Pattern TomlValue::string() const {
    if (!node_->is_string()) refuseType("a string");
    const std::string& text = node_->as_string()->get();
    if (text.empty()) refuse(fmt::format("'{}' has an empty string; fill it in or remove it", key_));
    return placed(text, node_->source());
}

std::string TomlValue::code() const {
    if (const auto* flag = node_->as_boolean()) return printed(*flag);
    if (const auto* number = node_->as_integer()) return std::to_string(number->get());
    if (const auto* number = node_->as_floating_point()) return printed(*number);
    if (!node_->is_string()) refuseType("a string, a number or a boolean");
    const std::string& text = node_->as_string()->get();
    if (text.find_first_of("\r\n") != std::string::npos) refuse(fmt::format("'{}' must be written on one line", key_));
    return text;
}

std::vector<TomlValue> TomlValue::list(const std::string& key, std::string_view example) const {
    const auto value = find(key);
    if (!value) return {};
    if (!value->node_->is_array()) value->refuseType(fmt::format("a list, written as {}", example));
    std::vector<TomlValue> items;
    for (const toml::node& item : *value->node_->as_array()) items.emplace_back(item, value->key_);
    return items;
}

std::vector<Pattern> TomlValue::strings(const std::string& key) const {
    std::vector<Pattern> patterns;
    for (const TomlValue& item : list(key, key + R"( = ["..."])")) patterns.push_back(item.string());
    return patterns;
}

std::vector<std::pair<Pattern, TomlValue>> TomlValue::members(const std::string& key) const {
    const auto value = find(key);
    if (!value) return {};
    std::vector<std::pair<Pattern, TomlValue>> members;
    for (const auto& [name, node] : value->table()) {
        members.emplace_back(placed(name.str(), name.source()), value->child(node, name.str()));
    }
    return members;
}

void TomlValue::allowKeys(const std::vector<std::string>& keys) const {
    for (const auto& [name, node] : table()) {
        if (llvm::is_contained(keys, name.str())) continue;
        const TomlValue stranger = child(node, name.str());
        stranger.refuse(fmt::format("unknown key '{}'; did you mean '{}'?", stranger.key_, nearest(name.str(), keys)));
    }
}

void TomlValue::refuse(std::string_view message) const {
    throw Error("{}:{}: {}", *node_->source().path, node_->source().begin.line, message);
}

const toml::table& TomlValue::table() const {
    if (!node_->is_table()) refuseType("a table");
    return *node_->as_table();
}

TomlValue TomlValue::child(const toml::node& node, std::string_view key) const {
    return TomlValue(node, fmt::format("{}{}{}", key_, key_.empty() ? "" : ".", key));
}

void TomlValue::refuseType(std::string_view wanted) const {
    refuse(fmt::format("'{}' has the type {}, but must be {}", key_, printed(node_->type()), wanted));
}

} // namespace solstrip
