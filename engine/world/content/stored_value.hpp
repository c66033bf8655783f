#pragma once

#include <solaris/error.hpp>
#include <solaris/map.hpp>
#include <solaris/property.hpp>

namespace solaris::detail {

bool namesNoEnumerator(const StoredValue& stored, const Property& property);
/// Says what the property takes instead.
std::string describeMisfit(const StoredValue& stored, const Property& property);

/// What a map's value means to a property, or an Error that says what the property takes. A reference comes back as
/// the id that it names.
Value convertStored(const StoredValue& stored, const Property& property, SourceLine where);

} // namespace solaris::detail
