#include <solaris/error.hpp>
#include <solaris/game_object.hpp>
#include <solaris/part.hpp>

namespace solaris {

void Part::failUnattached() {
    throw Error("a behaviour or object used its world or position before it had one; "
                "do that in onStart rather than in the constructor, and create it with World::spawn");
}

GameObject& Part::object() const {
    if (!isAttached()) failUnattached();
    return *tether_->object;
}

World& Part::world() const {
    return *detail::recordOf(object()).world;
}

const Type& Part::type() const {
    return *detail::memberOf(*this).type;
}

} // namespace solaris
