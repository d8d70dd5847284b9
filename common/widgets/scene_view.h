#pragma once

#include <QPixmap>
#include <QWidget>

namespace petka {

/// Shows the whole of a snapshot, as large as it fits, with round corners.
class SceneView : public QWidget {
public:
    explicit SceneView(QPixmap scene);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap scene_;
};

} // namespace petka
