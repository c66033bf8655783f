#include <solaris/type.hpp>

#include <algorithm>

namespace solaris {
namespace {

template <class Table, class Name> const Type* lookUp(const Table& table, Name name) {
    const auto found = table.find(name);
    return found == table.end() ? nullptr : found->second;
}

} // namespace

const Type* TypeTable::named(std::string_view name) const {
    return lookUp(byName_, name);
}

const Type* TypeTable::withKey(detail::Key type) const {
    return lookUp(byKey_, type);
}

Type& TypeTable::addType(std::string_view name, detail::Key key) {
    Type& type = types_.emplace_back();
    type.name = name;
    type.key = key;
    type.index = types_.size() - 1;
    byName_[name] = &type;
    byKey_[key] = &type;
    return type;
}

const Property* findProperty(const Type& type, std::string_view name) {
    const auto found = std::ranges::find(type.properties, name, &Property::name);
    return found == type.properties.end() ? nullptr : &*found;
}

} // namespace solaris
