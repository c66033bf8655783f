#pragma once

#include <solaris/type.hpp>

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace solcook {

/// A game's classes as solstrip describes them, stripped ones too. `shipped` says what the build keeps.
class Classes final : public solaris::TypeTable {
public:
    explicit Classes(const std::filesystem::path& description);

    bool derives(const solaris::Type& type, const solaris::Type& base) const override;
    bool ships(const solaris::Property& property, std::string_view enumerator) const;
    bool keepsEditor() const { return keepsEditor_; }

private:
    void add(const nlohmann::json& behaviour);
    solaris::Property describe(const nlohmann::json& field);
    std::string_view keep(std::string name);
    solaris::detail::Key keyOf(const std::string& name);

    std::set<std::string, std::less<>> names_; // what the types' views and keys point at
    std::map<const solaris::Type*, std::set<std::string, std::less<>>> bases_;
    std::deque<std::string> enumeratorNames_;
    std::set<const void*> strippedEnumerators_; // by where the name is kept
    bool keepsEditor_ = false;
};

} // namespace solcook
