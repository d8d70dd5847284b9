#include "app/shell/workshop/try_screen.h"

#include "common/game/rivals/shelving.h"
#include "common/game/screens/workshop_art.h"
#include "common/widgets/zoom.h"

namespace petka::workshop {

TryScreen::TryScreen(const GameInfo& game, const PlayerProfile& maker, Sound& sound)
    : form_(static_cast<RealTimeForm*>(game.createForm(game, {maker, sound}))) {
    setObjectName("trial");
    setPalette(QPalette(kWorkshopTheme.backdrop));
    setAutoFillBackground(true);
    setFocusProxy(form_);
    auto* back = new Pill(
        kWorkshopTheme, [] { return QString(PHRASE("Hive", "Back to the Editor")() + "  (F5)"); },
        Symbol::Pencil);
    back->setObjectName("back-to-editor");
    back->setTextSize(12);
    back->setFocusPolicy(Qt::NoFocus);
    connect(back, &QAbstractButton::clicked, this, &TryScreen::backRequested);
    makeLayout<QHBoxLayout>(bar_, 0, {4, 0, 4, 0})->addWidget(back, 0, Qt::AlignLeft);
    auto* column = makeLayout<QVBoxLayout>(this, 0);
    column->addWidget(bar_);
    column->addWidget(form_, 1);

    const RoundRunner& runner = form_->runner();
    connect(&runner, &RoundRunner::begun, this, [this] { trail_ = {}; });
    connect(&runner, &RoundRunner::stepped, this, [this, &runner] { trail_.follow(runner.round()); });
    connect(&runner, &RoundRunner::judged, this, [this, &runner] {
        if (runner.verdict().won && runner.verdict().finish.result.status.over())
            pass_ = runner.verdict().finish;
    });
}

// Hiding pauses the round, which calls this Host. So the screen hides before its destruction begins.
TryScreen::~TryScreen() {
    hide();
    delete form_;
}

void TryScreen::start(const Stage& stage) {
    form_->start({.setup = form_->info().rules.setupOfEvent(stage, newSeed()),
                  .host = this,
                  .origin = Launch::Origin::Again,
                  .wayBack = WayOut{PHRASE("Hive", "Back to the Editor"), [this] { emit backRequested(); },
                                    Symbol::Pencil}});
    pass_.reset();
    form_->takeFocus();
}

void TryScreen::addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again) {
    addShelfButtons(form, result, verdict);
    Host::addNextRounds(form, result, verdict, again);
}

void TryScreen::resizeEvent(QResizeEvent* /*event*/) {
    applyZoom(*bar_, zoomFor(size()));
}

} // namespace petka::workshop
