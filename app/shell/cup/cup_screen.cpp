#include "app/shell/cup/cup_screen.h"

#include "common/widgets/card.h"
#include "common/widgets/zoom.h"

namespace petka {

namespace {

constexpr QSizeF kLargestSheet{960, 600};

} // namespace

Writing* makeCupWords(const Text& words, double size, int height, const QColor& colour) {
    Writing* writing = makeWriting(words, size, colour);
    writing->setFixedHeight(height);
    return writing;
}

CupScreen::CupScreen(const char* name, const Text& heading) {
    setObjectName(name);
    setSpokenName(this, heading);
    setStyleSheet(styleSheetFor(kCupTheme));
    setBackdrop(drawCupStage);
    auto* column = makeLayout<QVBoxLayout>(sheet_, 4);
    auto* top = makeLayout<QHBoxLayout>(nullptr, 0, {110, 0, 110, 0}); // The margins are for the bunting.
    top->addWidget(makeCupWords(heading, 26, 44, kCupTheme.accent));
    column->addLayout(top);
    column->addLayout(content_, 1);
    column->addLayout(footer_);
    footer_->addWidget(makeBackButton(kCupTheme, PHRASE("Round", "All Games")));
    footer_->addWidget(new FullScreenExit(kCupTheme, this));
    footer_->addStretch();

    guard_.setSingleShot(true);
    connect(&guard_, &QTimer::timeout, this,
            [this] { sheet_->setAttribute(Qt::WA_TransparentForMouseEvents, false); });
}

Pill* CupScreen::addButton(Symbol symbol, Text words, std::function<void()> action, bool focused) {
    auto* button = new Pill(kCupTheme, std::move(words), symbol);
    connect(button, &QAbstractButton::clicked, this, std::move(action));
    footer_->addWidget(button, 0, Qt::AlignVCenter);
    if (focused) {
        button->makeMain();
        button->setTextSize(19);
        setFocusProxy(button);
    }
    return button;
}

void CupScreen::guard() {
    sheet_->setAttribute(Qt::WA_TransparentForMouseEvents);
    for (Tile* button : findChildren<Tile*>())
        button->installEventFilter(this);
    guard_.start(Card::kGuardMs);
}

// Someone who is still hammering a key or a button makes the guard last longer.
bool CupScreen::eventFilter(QObject* /*button*/, QEvent* event) {
    if (!guard_.isActive() || event->type() != QEvent::KeyPress ||
        (static_cast<QKeyEvent*>(event)->modifiers() & Qt::ControlModifier) != 0)
        return false;
    guard_.start();
    return true;
}

void CupScreen::mousePressEvent(QMouseEvent* /*event*/) {
    if (guard_.isActive())
        guard_.start();
}

void CupScreen::arrange() {
    QRectF used({}, (page().size() - QSizeF(24, 12)).boundedTo(kLargestSheet));
    used.moveCenter(page().center());
    place(*sheet_, used);
}

} // namespace petka
