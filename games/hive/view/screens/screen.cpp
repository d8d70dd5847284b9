#include "games/hive/view/screens/screen.h"

#include "common/input/pad_keys.h"
#include "common/paint/drawing.h"
#include "common/widgets/symbol_icon.h"
#include "common/widgets/zoom.h"
#include "games/hive/view/board/comb_geometry.h"

#include <QtMath>

namespace petka::hive {
namespace {

constexpr int kBannerMs = 2500;

/// A heading that shrinks where enlarged text and the banner leave it too little room.
class Heading : public QLabel {
public:
    Heading() {
        setTextFormat(Qt::PlainText);
        setProperty("role", "title");
    }

    QSize sizeHint() const override { return {0, QLabel::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawFittedText(painter, rect(), text(), font().pixelSize(), palette().color(foregroundRole()),
                       Qt::AlignLeft | Qt::AlignVCenter, QFont::ExtraBold);
    }
};

/// A label that reserves the height of a long advice, so that the comb keeps its size when the text changes.
class AdviceLabel : public QLabel {
public:
    AdviceLabel() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignCenter);
    }

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int width) const override {
        constexpr QSizeF kLongAdvice{500, 64};
        const QSizeF room = kLongAdvice * zoomOf(*this) * textScaleOf(*this);
        const double reserved = room.height() * std::clamp(room.width() / std::max(1, width), 1.0, 2.0);
        return std::max(qRound(reserved), QLabel::heightForWidth(width));
    }
};

/// The column of buttons, which widens with their text.
class SidePanel : public QWidget {
public:
    SidePanel() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred); }

    QSize sizeHint() const override { return {qRound((30 + 190 * textScaleOf(*this)) * zoomOf(*this)), 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

Screen::Screen(const Theme& theme)
    : theme_(theme), grid_(new QGridLayout(this)), heading_(new Heading), advice_(new AdviceLabel) {
    setStyleSheet(
        "QPushButton, QPushButton:pressed { padding: 6px 2px; }"
        "QPushButton, QPushButton[role=\"main\"]:disabled { background: #FBE9A0; border-color: #EBCB6E; }"
        "QPushButton:enabled:hover, QPushButton:checked, QPushButton[role=\"main\"]:enabled { background: #FFB733; }"
        "QPushButton:checked { border-color: #DB7400; }"
        "QPushButton:focus { border-color: #4A2C08; }");
    banner_->setStyleSheet("background: #FF9600; color: #3A2000; border-radius: 10px; padding: 4px 16px;");
    banner_->hide();
    bannerTimer_.setSingleShot(true);
    connect(&bannerTimer_, &QTimer::timeout, banner_, &QWidget::hide);
    auto* top = new QHBoxLayout;
    top->addSpacing(8);
    top->addWidget(heading_, 1);
    top->addWidget(banner_, 0, Qt::AlignVCenter);
    top->addLayout(corner_);
    addToCorner(new FullScreenExit(theme, this));

    auto* panel = new SidePanel;
    side_ = makeLayout<QVBoxLayout>(panel, 4);

    grid_->setContentsMargins(14, 10, 14, 12);
    grid_->setHorizontalSpacing(18);
    grid_->addLayout(top, 0, 0);
    grid_->addWidget(advice_, 2, 0);
    grid_->addWidget(panel, 0, 1, 3, 1);
}

Screen::Press Screen::keyOf(const QKeyEvent& event, const KeyMap& keys) {
    if (const Control* control = keys.controlFor(event))
        return {control->id, {}};
    const Qt::Key key = physicalKey(event).key();
    const bool digit =
        key >= Qt::Key_1 && key <= Qt::Key_9 && !event.modifiers().testFlag(Qt::ControlModifier);
    return {{}, digit ? std::optional(key - Qt::Key_1) : std::nullopt};
}

bool Screen::useButtons(QKeyEvent& event, const QString& control) {
    if (focusWidget() == focusProxy())
        return false;
    // A pad's press that nobody accepts comes again as an arrow key or Space.
    if (padKeyOf(event) && (arrowOf(control) || control == "drop")) {
        event.ignore();
        return true;
    }
    return moveFocusByArrow(*this, event) || pressFocusedButton(*this, event);
}

bool Screen::leaveComb(const QKeyEvent& event, QWidget& button) {
    const std::optional<PadKey> key = padKeyOf(event);
    const bool leaves = key && key->plainButton() == PadButton::Right && !event.isAutoRepeat();
    if (leaves)
        button.setFocus(Qt::TabFocusReason);
    return leaves;
}

// Left to itself, a QPushButton takes every arrow for Tab or Shift+Tab.
bool Screen::eventFilter(QObject* /*button*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && moveFocusByArrow(*this, *static_cast<QKeyEvent*>(event));
}

void Screen::setComb(QWidget* comb, QWidget* tools) {
    auto* row = new QHBoxLayout;
    if (tools != nullptr)
        row->addWidget(tools);
    row->addWidget(comb, 1);
    grid_->addLayout(row, 1, 0);
    grid_->setRowStretch(1, 1);
    setFocusProxy(comb);
}

void Screen::setPlace(Place place, const QColor& panels) {
    place_ = std::move(place);
    panels_ = panels;
    landscape_ = {};
    update();
}

void Screen::paintPanel(QPainter& painter, const QRect& area) const {
    const double zoom = zoomOf(*this);
    fillRounded(painter, QRectF(area).marginsAdded(QMarginsF(7, 3, 7, 3) * zoom), 14 * zoom,
                withAlpha(panels_, 0.92));
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!place_) {
        painter.fillRect(rect(), panels_);
        return;
    }
    const double ratio = devicePixelRatioF();
    if (landscape_.size() != size() * ratio) {
        landscape_ = QPixmap(size() * ratio);
        landscape_.setDevicePixelRatio(ratio);
        QPainter artist(&landscape_);
        drawPlace(artist, rect(), *place_);
    }
    painter.drawPixmap(0, 0, landscape_);
    if (place_->veil.isValid())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    // The side has a panel for each run of items between two stretches.
    QRect run;
    for (int index = 0; index <= side_->count(); ++index) {
        QLayoutItem* item = side_->itemAt(index);
        if (item != nullptr && item->spacerItem() == nullptr)
            run |= item->isEmpty() || item->geometry().isEmpty() ? QRect() : item->geometry();
        else if (!run.isEmpty())
            paintPanel(painter, std::exchange(run, {}).translated(side_->parentWidget()->pos()));
    }
    const int headingWidth = qCeil(1.08 * textWidth(heading_->text(), heading_->font().pixelSize()));
    paintPanel(painter,
               QRect(heading_->pos(), QSize(std::min(heading_->width(), headingWidth), heading_->height())));
    if (!advice_->text().isEmpty())
        paintPanel(painter, advice_->geometry().adjusted(0, 0, -qRound(4 * zoomOf(*this)), 0));
}

void Screen::addToCorner(Pill* button) {
    button->setTextSize(17);
    button->setFocusPolicy(Qt::TabFocus);
    corner_->addWidget(button);
}

QPushButton* Screen::addTextButton(Text text, const std::function<void()>& action) {
    auto* button = captioned(new QPushButton, std::move(text));
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, action);
    side_->addWidget(button);
    return button;
}

QPushButton* Screen::addButton(Symbol symbol, Text text, const std::function<void()>& action) {
    QPushButton* button = addTextButton(std::move(text), action);
    setSymbol(*button, symbol);
    return button;
}

QPushButton* Screen::addButton(Icon icon, Text text, const std::function<void()>& action) {
    QPushButton* button = addTextButton(std::move(text), action);
    setIcon(*button, icon);
    return button;
}

IconButton* Screen::addIconButton(QBoxLayout& row, IconDrawing drawing, const Text& name,
                                  const std::function<void()>& action) {
    auto* button = new IconButton(theme_, name, std::move(drawing));
    connect(button, &QAbstractButton::clicked, this, action);
    row.addWidget(button);
    return button;
}

void Screen::announce(const QString& words) {
    banner_->setText(words);
    banner_->show();
    bannerTimer_.start(kBannerMs);
}

} // namespace petka::hive
