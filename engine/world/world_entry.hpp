#pragma once

#include "stage.hpp"

#include <solaris/detail/scope.hpp>
#include <solaris/world.hpp>

namespace solaris {

/// Every call that may run a hook goes through here, and the outermost one does what the hooks left to be done.
template <class Work> void World::enter(Work work) {
    if (isBusy_) {
        work();
        return;
    }
    const detail::FlagScope scope(isBusy_);
    try {
        work();
        stage_->settle();
        while (needsBootstrap_) bootstrap();
    } catch (const HookError&) {
        SOL_EDITOR_BLOCK {
            if (settings_.editsOnError && mode_ != Mode::edit) fallBackToEdit();
        }
        throw;
    }
}

} // namespace solaris
