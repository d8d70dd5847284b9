#include "app/shell/keys_page.h"

#include "app/shell/catalog.h"
#include "app/shell/owner_heading.h"
#include "common/input/gamepads.h"
#include "common/widgets/setting_fields.h"
#include "common/widgets/symbol_icon.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>
#include <QPushButton>

namespace petka {
namespace {

/// A button that, once pressed, captures the next key or pad's button, even Tab or Space. Esc cancels.
class KeyButton : public QPushButton {
public:
    explicit KeyButton(std::function<void(const QKeyEvent&)> chosen) : chosen_(std::move(chosen)) {
        setCheckable(true);
        setAutoDefault(false);
        setCursor(Qt::PointingHandCursor);
        setMinimumWidth(112);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (!isChecked() || event->type() != QEvent::KeyPress)
            return QPushButton::event(event);
        // The key that pressed the button may still be held.
        const auto& press = *static_cast<QKeyEvent*>(event);
        if (press.isAutoRepeat())
            return true;
        setChecked(false);
        if (press.key() != Qt::Key_Escape)
            chosen_(press);
        return true;
    }

    /// Leaves the arrows to the KeysPage, since a button would take Down to mean the next button in its row.
    void keyPressEvent(QKeyEvent* event) override {
        if (gridMove(*event, 1))
            event->ignore();
        else
            QPushButton::keyPressEvent(event);
    }

private:
    std::function<void(const QKeyEvent&)> chosen_;
};

/// The slot of a control's pad button, which follows the slots of its keys.
constexpr int kPadSlot = KeyMap::kKeysPerControl;

/// Makes a combo box of the games in the catalog's order, with `first` selected unless it is null.
QComboBox* makeGameChooser(const Theme& theme, const GameInfo* first) {
    auto* chooser = new DropDown(theme);
    for (const GameInfo& game : catalog()) {
        const int index = chooser->count();
        chooser->addItem({});
        whenTranslated(chooser, [chooser, index, &game] { chooser->setItemText(index, game.title()); });
        if (&game == first)
            chooser->setCurrentIndex(index);
    }
    chooser->setObjectName("game");
    setSpokenName(chooser, PHRASE("Preferences", "Game"));
    return chooser;
}

} // namespace

KeysPage::KeysPage(const Theme& theme, PlayerProfile profile, const GameInfo* first)
    : profile_(std::move(profile)), games_(makeGameChooser(theme, first)), message_(makeLabel("small")),
      reset_(captioned(new QPushButton, PHRASE("Preferences", "Restore Keys"))) {
    message_->setWordWrap(true);
    reset_->setAutoDefault(false);
    reset_->setCursor(Qt::PointingHandCursor);
    setSymbol(*reset_, Symbol::Undo);
    QHBoxLayout* top = makePlayerHeading(profile_);
    top->addWidget(games_);
    auto* bottom = makeLayout<QHBoxLayout>(nullptr, 10);
    bottom->addWidget(message_, 1);
    bottom->addWidget(reset_);
    QVBoxLayout* panel = makePanel();
    panel->addLayout(top);
    panel->addWidget(list_, 1);
    panel->addLayout(bottom);
    makeLayout<QVBoxLayout>(this, 0)->addWidget(panel->parentWidget());
    connect(games_, &QComboBox::currentIndexChanged, this, &KeysPage::listControls);
    connect(reset_, &QPushButton::clicked, this, [this] {
        keys().reset();
        listControls();
    });
    const auto plugged = [] {
        return std::pair{Gamepads::all().count() > 0, Gamepads::all().unmappedPads()};
    };
    connect(&Gamepads::all(), &Gamepads::changed, this, [this, plugged, before = plugged()]() mutable {
        if (std::exchange(before, plugged()) != plugged())
            listControls();
    });
    whenTranslated(this, [this] { listControls(); });
}

KeyMap KeysPage::keys() const {
    const GameInfo& game = catalog()[games_->currentIndex()];
    return {game.id, game.controls, profile_};
}

// The arrows move through the grid of buttons, and out of it at its top and bottom.
void KeysPage::keyPressEvent(QKeyEvent* event) {
    const QWidget* before = focusWidget();
    if (!list_->isAncestorOf(before) || !moveFocusByArrow(*list_, *event))
        event->ignore();
    else if (focusWidget() == before && event->key() == Qt::Key_Up)
        games_->setFocus();
    else if (focusWidget() == before && event->key() == Qt::Key_Down)
        reset_->setFocus();
}

QPushButton* KeysPage::makeKeyButton(const Control& control, std::size_t slot) {
    auto* button =
        new KeyButton([this, id = control.id, slot](const QKeyEvent& press) { bind(id, slot, press); });
    const auto relabel = [this, button, control, slot] {
        const QString label = labelOf(control.id, slot);
        button->setText(button->isChecked() ? "…" : label);
        button->setAccessibleName(control.name() + ": " + label);
    };
    relabel();
    button->setObjectName(control.id);
    connect(button, &QPushButton::toggled, button, relabel);
    connect(&profile_.shared(), &Profile::changed, button, relabel);
    return button;
}

void KeysPage::listControls() {
    auto* grid = makeLayout<QGridLayout>(list_->newContent(), 5);
    grid->setColumnStretch(0, 1);
    const KeyMap map = keys();
    const bool hasPad = Gamepads::all().count() > 0;
    QWidget* previous = games_;
    int row = 1;
    if (hasPad)
        grid->addWidget(captioned(makeLabel("note"), PHRASE("Preferences", "Gamepad")), 0, kPadSlot + 1,
                        Qt::AlignHCenter);
    for (const Control& control : map.controls()) {
        QLabel* name = captioned(makeLabel(), control.name);
        name->setWordWrap(true);
        name->setObjectName("stripe");
        grid->addWidget(name, row, 0);
        const bool onPad = hasPad && !control.padDefaults.empty();
        for (std::size_t slot = 0; slot < KeyMap::kKeysPerControl + (onPad ? 1 : 0); ++slot) {
            QPushButton* button = makeKeyButton(control, slot);
            grid->addWidget(button, row, static_cast<int>(slot) + 1);
            setTabOrder(std::exchange(previous, button), button);
        }
        ++row;
    }
    grid->setRowStretch(row, 1);
    setTabOrder(previous, reset_);
    applyZoom(*list_->widget(), zoomOf(*this), textScaleOf(*this));
    if (const QStringList unmapped = Gamepads::all().unmappedPads(); !unmapped.isEmpty())
        message_->setText("⚠ " + Gamepads::all().unmappedNotice(unmapped.first())());
    else
        message_->setText(tr("Click a button, then press the new key. Keys work in any keyboard layout."));
}

QString KeysPage::labelOf(const QString& control, std::size_t slot) const {
    QStringList labels;
    if (slot == kPadSlot)
        std::ranges::transform(keys().padButtonsOf(control), std::back_inserter(labels), padLabel);
    else if (const std::vector<Key> bound = keys().keysOf(control); slot < bound.size())
        labels << keyLabel(bound[slot]);
    return labels.isEmpty() ? "—" : labels.join(", ");
}

// A key pressed for a pad's slot, or a pad's button for a key's slot, binds nothing.
void KeysPage::bind(const QString& control, std::size_t slot, const QKeyEvent& press) {
    const std::optional<PadKey> pad = padKeyOf(press);
    const Key key = physicalKey(press);
    if (pad.has_value() != (slot == kPadSlot))
        return;
    if (pad ? !KeyMap::bindable(pad->button) : !KeyMap::bindable(key)) {
        message_->setText("⚠ " + tr("That key cannot be used in a game."));
        return;
    }
    KeyMap map = keys();
    const Control* rival = pad ? map.controlFor(pad->plainButton()) : map.controlFor(key);
    if (pad)
        map.bind(control, pad->plainButton());
    else
        map.bind(control, slot, key);
    if (rival != nullptr && rival->id != control)
        message_->setText("⚠ " + tr("%1 is no longer the key for “%2”.")
                                     .arg(pad ? padLabel(pad->plainButton()) : keyLabel(key), rival->name()));
    else
        message_->clear();
}

} // namespace petka
