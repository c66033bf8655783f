#pragma once

#include "scan/entity.hpp"

#include <clang/Basic/Specifiers.h>

namespace clang {
class Decl;
} // namespace clang

namespace solstrip {

/// The declaration that stands for all that name the same entity, or null if there is no entity.
const clang::Decl* representative(const clang::Decl* declaration);
clang::TemplateSpecializationKind specializationKind(const clang::Decl& declaration);
/// Whether it is the instantiated declaration that an explicit specialization of a function or member redeclares.
bool isPhantom(const clang::Decl& declaration);

Kind kindOf(const clang::Decl& declaration);
/// The template, or the member of one, that it was made from or specializes.
const clang::Decl* patternOf(const clang::Decl& declaration);
/// The traits that the declaration gives by itself.
EntityTraits traitsOf(const clang::Decl& declaration);

} // namespace solstrip
