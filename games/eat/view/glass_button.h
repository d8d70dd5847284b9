#pragma once

#include <QImage>
#include <QPushButton>

namespace petka::eat {

/// A see-through button for lying over the field, so that no ball hides behind it. It is painted again with
/// every frame of the field, and so keeps a picture of itself.
class GlassButton : public QPushButton {
public:
    GlassButton();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
    std::tuple<QString, QSize, bool, bool> pictured_;
};

} // namespace petka::eat
