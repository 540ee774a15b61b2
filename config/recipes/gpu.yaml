# A detector for thousands of images, from COCO's weights, in one stage on a GPU:
#   anna train detector dhaka --model yolov5n.pt --recipe config/recipes/gpu.yaml --device cuda --out run
epochs: 57
batch: 24
size: 800
canvas: 640
zoom: [0.56, 1.44]
learning_rate: 0.002
averaged_share: 0.08
frozen_layers: 0
frozen_statistics: false
balance: 0.7
keep_classes: false
teacher: facebook/detr-resnet-50  # For a set that has people, but no boxes on them.
multi_label: true
hardswish: true
int8: true
