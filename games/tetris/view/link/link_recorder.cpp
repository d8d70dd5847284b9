#include "games/tetris/view/link/link_recorder.h"

#include "games/tetris/model/link/relay.h"

namespace petka::tetris {
namespace {

Setup relayedSetup(Setup setup, const LinkedRound& linked) {
    if (const Versus* match = linked.match()) {
        setup.options[kRelayedOption] = 1;
        setup.seed = match->seed();
    }
    return setup;
}

} // namespace

LinkRecorder::LinkRecorder(const Rules& rules, const Setup& setup, const LinkedRound& linked)
    : rules_(rules), linked_(linked), setup_(relayedSetup(setup, linked)) {
    copyState();
}

void LinkRecorder::copyState() {
    setup_.state = stateOf(linked_);
    copy_ = rules_.start(setup_);
    jumps_ = linked_.jumps();
    recorder_.noteJump();
}

void LinkRecorder::follow() {
    if (jumps_ != linked_.jumps()) {
        copyState();
        return;
    }
    for (const Input& input : linked_.journal()) {
        recorder_.beforeStep(*copy_, input);
        copy_->step(input);
    }
}

Replay LinkRecorder::replay() const {
    return recorder_.replay(*copy_);
}

} // namespace petka::tetris
