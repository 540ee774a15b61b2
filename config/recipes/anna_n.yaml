# The bundled model's first stage, from the official classic yolov5n.pt and the Dhaka set of its card:
#   anna train detector dhaka --model yolov5n.pt --recipe config/recipes/anna_n.yaml --out first
epochs: 42
batch: 8
size: 800
canvas: 448
zoom: [0.56, 1.44]
learning_rate: 0.0008
weight_decay: 0.05
frozen_layers: 2
frozen_statistics: false
balance: 0.7
keep_classes: false
teacher: facebook/detr-resnet-50  # The set has people, but no boxes on them.
multi_label: true
int8: true
