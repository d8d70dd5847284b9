#include "games/hive/view/screens/pad_focus.h"

#include "common/input/pad_keys.h"

#include <QKeyEvent>
#include <QWidget>

namespace petka::hive {
namespace {

class PadLeader : public QObject {
public:
    explicit PadLeader(QWidget& button) : QObject(&button), button_(button) {}

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override {
        const std::optional<PadKey> key =
            event->type() == QEvent::KeyPress ? padKeyOf(*static_cast<QKeyEvent*>(event)) : std::nullopt;
        if (!key || key->button != PadButton::A)
            return false;
        button_.setFocus();
        return true;
    }

private:
    QWidget& button_;
};

} // namespace

void leadPadToButton(QWidget& view, QWidget& button) {
    view.installEventFilter(new PadLeader(button));
}

} // namespace petka::hive
