// The viewer's two bars of buttons, and what Pin and Save do.

#include "app/shell/cup/cup_screen.h"
#include "app/shell/rivals/replay_viewer.h"
#include "common/game/screens/replay_buttons.h"
#include "common/game/screens/replay_words.h"
#include "common/paint/faces.h"
#include "common/storage/files/whole_file.h"
#include "common/widgets/file_dialog.h"

#include <QPointer>

namespace petka {
namespace {

Writing* makeReplayHeading(const GameInfo& game, const ReplayHeader& header) {
    const Text who = [&game, header] {
        return QString(namesOfReplay(header) + "  ·  " + resultOfReplay(game, header));
    };
    const Text what = [&game, header] {
        return QString(titleOfReplay(game, header) +
                       header.playedAt.toLocalTime().toString("  ·  dd.MM.yyyy"));
    };
    return new Writing([who, what] { return QString(who() + '\n' + what()); },
                       [who, what, face = header.face, aided = header.aided](const Ink& ink, QRectF area) {
                           drawFace(ink.painter(), face, cutLeft(area, 46).center(), 19);
                           if (aided)
                               drawAidSign(ink.painter(), area.bottomLeft() - QPointF(8, 10), 8);
                           cutLeft(area, 4);
                           ink.line(cutTop(area, 0.56 * area.height()), who(), 17, Qt::AlignLeft,
                                    kCupTheme.ink);
                           ink.line(area, what(), 13, Qt::AlignLeft, kCupTheme.muted);
                       });
}

} // namespace

Pill* ReplayViewer::addButton(QBoxLayout& row, const char* name, Symbol symbol, const Text& words,
                              bool showsWords, std::function<void()> action) {
    auto* button = new Pill(kCupTheme, showsWords ? words : Text(), symbol);
    button->setObjectName(name);
    whenTranslated(button, [button, words] {
        button->setAccessibleName(words());
        button->setToolTip(words());
    });
    connect(button, &QAbstractButton::clicked, this, std::move(action));
    row.addWidget(button);
    return button;
}

void ReplayViewer::buildTopBar() {
    auto* row = makeLayout<QHBoxLayout>(top_, 0, {4, 2, 4, 2});
    addButton(*row, "back", Symbol::Back, PHRASE("Round", "Back"), false, [this] { emit backRequested(); });
    row->addWidget(makeReplayHeading(game_, replay_->header), 1);
    //: A button that keeps a replay for good.
    pin_ = addButton(*row, "pin", Symbol::Pin, PHRASE("Replays", "Pin"), true, [this] { togglePin(); });
    pin_->setCheckable(true);
    pin_->setChecked(shelf::find(services_.profile, shelf::pinSlot(replay_->header)).has_value());
    addButton(*row, "save", Symbol::Folder, PHRASE("Replays", "Save…"), true, [this] { saveAsFile(); });
    if (canBeRaced(game_, replay_->header))
        addButton(*row, "beat-it", Symbol::Flag, PHRASE("Replays", "Beat It"), true, [this] {
            services_.replays.race(sourceOf(replay_));
        })->makeMain();
    row->addWidget(new FullScreenExit(kCupTheme, this));
}

void ReplayViewer::buildBottomBar() {
    bottom_->setStyleSheet(styleSheetFor(kCupTheme));
    auto* column = makeLayout<QVBoxLayout>(bottom_, 0, {4, 2, 4, 2});
    note_->setObjectName("rules-changed");
    note_->setAlignment(Qt::AlignCenter);
    note_->setWordWrap(true);
    column->addWidget(captioned(
        note_,
        PHRASE(
            "Replays",
            "The rules have changed since this was played, so the picture may jump. The result is the true one.")));
    column->addWidget(timeLine_);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    column->addLayout(row);
    addButton(*row, "frame-back", Symbol::Previous, PHRASE("Replays", "Previous frame"), false, [this] {
        stepFrame(-1);
    })->setAutoRepeat(true);
    play_ = addButton(*row, "play", Symbol::Play, PHRASE("Replays", "Play or pause"), false,
                      [this] { setPlaying(!loop_.running()); });
    play_->makeMain();
    addButton(*row, "frame-on", Symbol::Next, PHRASE("Replays", "Next frame"), false, [this] {
        stepFrame(1);
    })->setAutoRepeat(true);
    clock_->setMinimumWidth(110);
    speedLabel_->setMinimumWidth(48);
    for (QLabel* label : {clock_, speedLabel_})
        label->setAlignment(Qt::AlignCenter);
    row->addWidget(clock_);
    addButton(*row, "slower", Symbol::Minus, PHRASE("Replays", "Slower"), false, [this] { changeSpeed(-1); });
    row->addWidget(speedLabel_);
    addButton(*row, "faster", Symbol::Plus, PHRASE("Replays", "Faster"), false, [this] { changeSpeed(1); });
    row->addStretch();
    row->addWidget(pressed_);
    pressed_->setVisible(game_.isRealTime() || replay_->header.measure); // A puzzle's replay has only moves.
}

void ReplayViewer::togglePin() {
    const shelf::Slot slot = shelf::pinSlot(replay_->header);
    if (!pin_->isChecked()) {
        shelf::discard(services_.profile, slot.name);
        return;
    }
    shelf::keep(services_.profile, sourceOf(replay_), {slot}, [viewer = QPointer(this)](bool written) {
        if (written || viewer == nullptr)
            return;
        viewer->pin_->setChecked(false);
        emit viewer->noticeRaised(PHRASE("Replays", "The replay could not be saved. The disk may be full."));
    });
}

void ReplayViewer::saveAsFile() {
    setPlaying(false);
    const ReplayHeader& header = replay_->header;
    askForFile(*this, homeTheme(),
               {FileRequest::Purpose::Save, PHRASE("Replays", "Save the replay")(),
                "petka-" + header.game + header.playedAt.toLocalTime().toString("-yyyy-MM-dd-HHmmss"),
                kReplaySuffix},
               [this](const QString& path) {
                   if (!replaceFile(path, replayBytes(*replay_)))
                       emit noticeRaised(
                           PHRASE("Replays", "The replay could not be saved. The disk may be full."));
               });
}

} // namespace petka
