#include "common/game/screens/replay_buttons.h"

#include "common/replay/shelf.h"
#include "common/storage/players.h"
#include "common/widgets/tile.h"

namespace petka {

QWidget* makeReplayButtons(const Theme& theme, const ReplayActions& actions, const ReplaySource& replay,
                           ReplayButtons look) {
    auto* buttons = new QWidget;
    buttons->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
    auto* row = makeLayout<QHBoxLayout>(buttons, 0);
    const auto add = [&](const char* name, Symbol symbol, const Text& words, const auto& action) {
        if (!replay || !action)
            return;
        auto* button = new Pill(theme, look == ReplayButtons::WithWords ? words : Text(), symbol);
        button->setObjectName(name);
        button->setTextSize(look == ReplayButtons::WithWords ? 13 : 9);
        whenTranslated(button, [button, words] {
            button->setAccessibleName(words());
            button->setToolTip(words());
        });
        QObject::connect(button, &QAbstractButton::clicked, button, [action, replay] { action(replay); });
        row->addWidget(button);
    };
    //: A button that shows the replay of a round.
    add("watch", Symbol::Film, PHRASE("Replays", "Watch"), actions.watch);
    //: A button that starts the same round, as a race against its replay.
    add("beat-it", Symbol::Flag, PHRASE("Replays", "Beat It"), actions.race);
    return buttons;
}

bool canBeRaced(const GameInfo& game, const ReplayHeader& header) {
    return game.isRealTime() || !header.measure;
}

ReplaySource replayOfRecord(Profile& profile, const RecordTable& table, const Record& record) {
    for (const PlayerProfile& player : players::all(profile)) {
        const std::optional<QString> path = shelf::find(player, shelf::recordSlot(table, record));
        if (path && std::ranges::count(table.readAll(player), record) > 0)
            return replayAt(*path);
    }
    return {};
}

} // namespace petka
