export const interviewPaths = {
  today: '/interviews',
  sheet: (interviewId: string) => `/interviews/${interviewId}`,
  schedule: (customerId: string) => `/customerInterviews/${customerId}`,
  import: (customerId: string) => `/customerInterviews/${customerId}/import`,
  scales: (customerId: string) => `/customerInterviews/${customerId}/scales`,
};
