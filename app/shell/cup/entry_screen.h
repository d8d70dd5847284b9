#pragma once

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/roster.h"

namespace petka {

/// The cup's first screen: who plays, for how long, and how.
class EntryScreen : public CupScreen {
    Q_OBJECT
public:
    explicit EntryScreen(Profile& profile);

signals:
    void started(const petka::cup::Format& format, const std::vector<petka::cup::Entrant>& entrants);

private:
    void addLengths();
    void addKinds();
    /// Adds a button that switches one of the format's flags.
    Pill* addSwitch(const char* name, Text words, bool& flag);
    void follow();

    cup::Format format_{.faceToFace = true};
    Roster* roster_;
    Pill* faceToFace_ = nullptr;
    Pill* start_ = nullptr;
    Writing* advice_ = nullptr;
};

} // namespace petka
