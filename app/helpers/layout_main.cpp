#include "model/ipc/message.h"
#include "model/ipc/server.h"
#include "model/layout/engine/dot.h"

int main() {
    using namespace graft;
    return ipc::serve([](std::string_view request) {
        ipc::read<Band::Kind>(request);
        return ipc::pack(engine::placeWithDot(ipc::read<Band>(request)));
    });
}
