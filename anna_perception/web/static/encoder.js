// A worker: on the page's own thread, browsers encode JPEG only when they are idle.

const canvas = new OffscreenCanvas(1, 1);

onmessage = async ({ data: { picture, quality } }) => {
  try {
    if (canvas.width !== picture.width || canvas.height !== picture.height) {
      [canvas.width, canvas.height] = [picture.width, picture.height];
    }
    canvas.getContext("2d", { alpha: false }).drawImage(picture, 0, 0);
    picture.close();
    const jpeg = await (await canvas.convertToBlob({ type: "image/jpeg", quality })).arrayBuffer();
    postMessage(jpeg, [jpeg]);
  } catch {
    postMessage(null);
  }
};
